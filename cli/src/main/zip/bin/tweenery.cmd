@echo off
rem Runs the tweenery command of the folder above this one.
setlocal DisableDelayedExpansion
set "TWEENERY_JAVA=java.exe"
if defined JAVA_HOME set "TWEENERY_JAVA=%JAVA_HOME%\bin\java.exe"
rem Java 8 does not know this option.
"%TWEENERY_JAVA%" --full-version >nul 2>&1 || goto no_java
"%TWEENERY_JAVA%" "@%~dp0..\lib\jvm.options" -jar "%~dp0..\tweenery.jar" %*
exit /b %ERRORLEVEL%

:no_java
>&2 echo tweenery: needs a JDK, version 17 or later; install one or set JAVA_HOME
exit /b 2
