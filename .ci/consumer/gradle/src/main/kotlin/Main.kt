package app

import dev.tweenery.motion.Motion
import dev.tweenery.react.ScriptSource
import dev.tweenery.react.swing.ReactRenderer
import dev.tweenery.swing.MotionPanel
import dev.tweenery.swing.SwingAnimator
import dev.tweenery.swing.SwingProperties.TRANSLATE_X
import java.awt.EventQueue
import java.time.Duration.ofMillis
import javax.swing.JFrame
import javax.swing.JLabel

fun main() {
    playBundle()
    EventQueue.invokeLater(::slideCard)
}

private fun playBundle() {
    val source = ScriptSource.resource(ClassLoader.getSystemClassLoader(), "app.bundle")
    ReactRenderer(source, 200, 200, 1.0) { root -> root.event("onArrive") { println(it[0]) } }.use { renderer ->
        for (millis in 0L..500L step 20) renderer.stepTo(ofMillis(millis))
    }
}

private fun slideCard() {
    val card = MotionPanel(JLabel("Hello"))
    val window = JFrame()
    window.add(card)
    window.setSize(300, 100)
    window.isVisible = true
    SwingAnimator.animate(card, TRANSLATE_X).to(100, Motion.spring(ofMillis(100), 0.2)).onEnd {
        println(card.translateX)
        window.dispose()
    }
}
