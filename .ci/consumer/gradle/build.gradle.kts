// A user's project in Gradle and Kotlin, as the docs describe one. It needs -PtweeneryVersion.
plugins {
    kotlin("jvm") version "2.3.0"
    application
}

val tweeneryVersion: String by project

repositories {
    mavenLocal { content { includeGroup("dev.tweenery") } }
    mavenCentral()
}

dependencies {
    implementation(platform("dev.tweenery:tweenery-bom:$tweeneryVersion"))
    implementation("dev.tweenery:tweenery-swing")
    implementation("dev.tweenery:tweenery-react-swing")
}

val bundleUi by tasks.registering(JavaExec::class) {
    val folder = layout.buildDirectory.dir("bundle")
    inputs.dir("ui")
    outputs.dir(folder)
    classpath = configurations.runtimeClasspath.get()
    mainClass = "dev.tweenery.react.Bundler"
    args("ui/App.jsx", folder.get().file("app.bundle").asFile)
}
sourceSets.main { resources.srcDir(bundleUi) }

kotlin { compilerOptions { allWarningsAsErrors = true } }

application { mainClass = "app.MainKt" }
