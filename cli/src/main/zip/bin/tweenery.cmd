@echo off
rem Runs the tweenery command of the folder above this one.
setlocal DisableDelayedExpansion
set "TWEENERY_JAVA=java.exe"
if defined JAVA_HOME set "TWEENERY_JAVA=%JAVA_HOME%\bin\java.exe"
rem Java 8 does not know this option.
"%TWEENERY_JAVA%" --full-version >nul 2>&1 || goto no_java
rem The optimising compiler would spend longer on the script engine than it ever saved.
set "TWEENERY_TIER="
if "%~1"=="render" set "TWEENERY_TIER=-XX:TieredStopAtLevel=1"
if "%~1"=="preview" set "TWEENERY_TIER=-XX:TieredStopAtLevel=1"
"%TWEENERY_JAVA%" "@%~dp0..\lib\jvm.options" %TWEENERY_TIER% -jar "%~dp0..\tweenery.jar" %*
exit /b %ERRORLEVEL%

:no_java
>&2 echo tweenery: needs a JDK, version 17 or later; install one or set JAVA_HOME
exit /b 2
