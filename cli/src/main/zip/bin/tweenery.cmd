@echo off
rem Runs the tweenery command of the folder above this one.
setlocal DisableDelayedExpansion
set "TWEENERY_JAVA=java.exe"
if defined JAVA_HOME set "TWEENERY_JAVA=%JAVA_HOME%\bin\java.exe"
rem Unlike -version, this starts no virtual machine. Without "call", cmd would strip the quotes from some paths.
set "TWEENERY_VERSION="
for /f "tokens=2-4" %%a in ('call "%TWEENERY_JAVA%" -fullversion 2^>^&1') do if "%%a %%b"=="full version" set "TWEENERY_VERSION=%%~c"
if not defined TWEENERY_VERSION goto no_java
for /f "delims=.+-" %%a in ("%TWEENERY_VERSION%") do if %%a LSS 17 goto old_java
rem The optimising compiler would spend longer on the script engine than it ever saved.
set "TWEENERY_TIER="
if "%~1"=="render" set "TWEENERY_TIER=-XX:TieredStopAtLevel=1"
if "%~1"=="preview" set "TWEENERY_TIER=-XX:TieredStopAtLevel=1"
"%TWEENERY_JAVA%" "@%~dp0..\lib\jvm.options" %TWEENERY_TIER% -jar "%~dp0..\tweenery.jar" %*
exit /b %ERRORLEVEL%

:no_java
>&2 echo tweenery: needs a JDK, version 17 or later, but found no "%TWEENERY_JAVA%"; install one or set JAVA_HOME
exit /b 2

:old_java
>&2 echo tweenery: needs a JDK, version 17 or later, but "%TWEENERY_JAVA%" is version %TWEENERY_VERSION%; install one or set JAVA_HOME
exit /b 2
