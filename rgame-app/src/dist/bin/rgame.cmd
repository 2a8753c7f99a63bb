@echo off
rem Starts the rgame command. JAVA_HOME chooses the JVM, and JAVA_OPTS adds to its flags.
setlocal DisableDelayedExpansion
for %%h in ("%~dp0..") do set "RGAME_HOME=%%~fh"

set "RGAME_JAVA=java"
if defined JAVA_HOME set "RGAME_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME (if not exist "%RGAME_JAVA%" goto noJava) else (where /q java || goto noJava)

rem The JVM warns of each module that a flag names and lib\ lacks.
set "RGAME_NATIVE=ALL-UNNAMED"
set "RGAME_FLAGS="
for %%j in ("%RGAME_HOME%\lib\lwjgl-*.jar") do for /f "tokens=2 delims=-." %%m in ("%%~nj") do call :lwjgl %%m
if exist "%RGAME_HOME%\lib\zstd-jni-*.jar" set "RGAME_NATIVE=%RGAME_NATIVE%,com.github.luben.zstd_jni"
if exist "%RGAME_HOME%\lib\joml-*.jar" set "RGAME_FLAGS=%RGAME_FLAGS% -Djoml.nounsafe=true"

rem Only a window runs for long enough to repay the optimizing compiler.
if not "%~1"=="demo" if not "%~1"=="view" set "RGAME_FLAGS=%RGAME_FLAGS% -XX:TieredStopAtLevel=1"

rem The natives of all platforms share their module names, so they go on the class path.
"%RGAME_JAVA%" %RGAME_FLAGS% --enable-native-access=%RGAME_NATIVE% -Djava.awt.headless=true %JAVA_OPTS% ^
    --module-path "%RGAME_HOME%\lib" --add-modules ALL-MODULE-PATH,ALL-DEFAULT --class-path "%RGAME_HOME%\natives\*" ^
    --module rgame.app/rgame.app.Main %*
exit /b %ERRORLEVEL%

rem Takes what follows "lwjgl-" in a jar's name: a module, or the major version of LWJGL's core.
:lwjgl
if "%1"=="3" (
    set "RGAME_NATIVE=%RGAME_NATIVE%,org.lwjgl"
    set "RGAME_FLAGS=--add-exports=java.base/jdk.internal.misc=org.lwjgl"
) else set "RGAME_NATIVE=%RGAME_NATIVE%,org.lwjgl.%1"
exit /b

:noJava
echo rgame: Java not found. Install Java 17 or later, or point JAVA_HOME at it. 1>&2
exit /b 2
