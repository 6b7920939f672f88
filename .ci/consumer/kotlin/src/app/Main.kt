@file:JvmName("Main")

package app

import dev.tweenery.Animator
import dev.tweenery.color.Rgba
import dev.tweenery.frame.ManualFrameSource
import dev.tweenery.motion.DoubleProperty
import dev.tweenery.motion.EndReason
import dev.tweenery.motion.Motion
import dev.tweenery.motion.Playback
import dev.tweenery.motion.Property
import dev.tweenery.physics.Spring
import java.time.Duration

class Card(var x: Double = 0.0, var alpha: Float = 0f, var width: Int = 0, var fill: Int = 0) {
    fun widen(to: Int) {
        width = to
    }

    fun fade(to: Float) {
        alpha = to
    }

    fun moveTo(to: Double) {
        x = to
    }
}

val X = DoubleProperty.of<Card>("x", { it.x }, { card, x -> card.x = x })
val ALPHA = DoubleProperty.ofFloat<Card>("alpha", { it.alpha }, { card, alpha -> card.alpha = alpha })
val WIDTH = DoubleProperty.ofInt<Card>("width", { it.width }) { card, width -> card.width = width }
val FILL = Property.ofArgb<Card>("fill", { it.fill }, { card, fill -> card.fill = fill })
val BY_REFERENCE = listOf(
    DoubleProperty.of("x", Card::x, Card::moveTo),
    DoubleProperty.ofFloat("alpha", Card::alpha, Card::fade),
    DoubleProperty.ofInt("width", Card::width, Card::widen),
)
val OF_A_JAVA_CLASS = DoubleProperty.ofInt("length", StringBuffer::length, StringBuffer::setLength)

fun main() {
    val frames = ManualFrameSource()
    val animator = Animator(frames)
    val spring = Motion.spring(Spring.SNAPPY)
    fun settle() {
        while (frames.isFrameRequested) frames.step(Duration.ofMillis(10))
    }

    val card = Card()
    var ended: EndReason? = null
    // With no such member, this would be the standard library's `to`, and a Pair.
    val fade: Playback = animator.animate(card, ALPHA).to(0.5)
    fade.onEnd { ended = it }
    animator.animate(card, WIDTH).to(240).onEnd { }
    animator.animate(card, X).from(-40).withVelocity(900).to(240, spring)
    animator.animate(card, X).by(120, spring)
    animator.animate(card, FILL).to(Rgba.ofArgb(0xFF3366CC.toInt()))
    settle()
    check(card.alpha == 0.5f && card.width == 240 && card.x == 360.0 && card.fill == 0xFF3366CC.toInt())
    check(ended == EndReason.FINISHED)

    animator.animate(card, X).from(0, spring)
    check(card.x == 0.0)
    animator.animate(card, ALPHA).to(0.25f, spring)
    animator.animate(card, WIDTH).snapTo(card.width / 2)
    settle()
    check(card.x == 360.0 && card.alpha == 0.25f && card.width == 120)

    val text = StringBuffer()
    animator.animate(text, OF_A_JAVA_CLASS).to(3L)
    BY_REFERENCE.forEach { animator.animate(card, it).by(1, spring) }
    settle()
    check(card.x == 361.0 && card.alpha == 1.25f && card.width == 121 && text.length == 3)

    val value = animator.value(0)
    val twice = value * 2
    val other = Card()
    var seen = 0.0
    twice.bind(card, WIDTH)
    twice.bind(card) { target, number -> target.x = number }
    twice.bind(other, Card::moveTo)
    twice.bind { seen = it }
    value.set(10)
    value.animateTo(50, spring)
    settle()
    check(card.x == 100.0 && other.x == 100.0 && seen == 100.0)
    println(card.width)
}
