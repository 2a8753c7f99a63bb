@echo off
rem Starts the rgame command. JAVA_HOME chooses the JVM, and JAVA_OPTS adds to its flags.
rem RGAME_CLASS_CACHE=off keeps it from making or using an archive of its classes.
setlocal DisableDelayedExpansion
for %%h in ("%~dp0..") do set "RGAME_HOME=%%~fh"

set "RGAME_JAVA=java"
if defined JAVA_HOME set "RGAME_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME (if not exist "%RGAME_JAVA%" goto noJava) else (where /q java || goto noJava)

rem Only a window runs for long enough to repay the optimizing compiler.
set "RGAME_FLAGS=-Djava.awt.headless=true"
if not "%~1"=="demo" if not "%~1"=="view" set "RGAME_FLAGS=%RGAME_FLAGS% -XX:TieredStopAtLevel=1"

rem The user's own flags may name modules, or rule an archive out.
set "RGAME_ARCHIVE="
if not "%RGAME_CLASS_CACHE%"=="off" if not defined JAVA_OPTS if defined LOCALAPPDATA call :archivePath 2>nul

rem The command makes the archive when it finds none, and only if the class path does for lib\ what modules do.
if not defined RGAME_ARCHIVE goto modules
if not exist "%RGAME_ARCHIVE%" goto modules
"%RGAME_JAVA%" %RGAME_FLAGS% -Xlog:disable "-XX:SharedArchiveFile=%RGAME_ARCHIVE%" "-Drgame.archive=%RGAME_ARCHIVE%" ^
    --enable-native-access=ALL-UNNAMED --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED ^
    --class-path "%RGAME_HOME%\lib\*;%RGAME_HOME%\natives\*" rgame.app.Main %*
exit /b %ERRORLEVEL%

:modules
rem The JVM warns of each module that a flag names and lib\ lacks.
set "RGAME_NATIVE=ALL-UNNAMED"
for %%j in ("%RGAME_HOME%\lib\lwjgl-*.jar") do for /f "tokens=2 delims=-." %%m in ("%%~nj") do call :lwjgl %%m
if exist "%RGAME_HOME%\lib\zstd-jni-*.jar" set "RGAME_NATIVE=%RGAME_NATIVE%,com.github.luben.zstd_jni"

rem The natives of all platforms share their module names, so they go on the class path.
"%RGAME_JAVA%" %RGAME_FLAGS% "-Drgame.archive=%RGAME_ARCHIVE%" --enable-native-access=%RGAME_NATIVE% %JAVA_OPTS% ^
    --module-path "%RGAME_HOME%\lib" --add-modules ALL-MODULE-PATH,ALL-DEFAULT --class-path "%RGAME_HOME%\natives\*" ^
    --module rgame.app/rgame.app.Main %*
exit /b %ERRORLEVEL%

rem Sets the path that an archive has for this JVM and these jars. Windows keeps other users out of its folder.
:archivePath
set "RGAME_CACHE=%LOCALAPPDATA%\rgame-classes"
rem A semicolon would make the JVM read two paths.
if not "%RGAME_CACHE:;=%"=="%RGAME_CACHE%" exit /b
if not exist "%RGAME_CACHE%" mkdir "%RGAME_CACHE%"
set "RGAME_EXE=%RGAME_JAVA%"
if not defined JAVA_HOME for %%j in (java.exe) do set "RGAME_EXE=%%~$PATH:j"
set "RGAME_SIZES=0"
for %%j in ("%RGAME_EXE%" "%RGAME_EXE%\..\..\lib\modules" "%RGAME_HOME%\lib\*.jar") do (
    if exist "%%~fj" set /a "RGAME_SIZES=(RGAME_SIZES * 31 + %%~zj) %% 16777213"
)
rem Builds set the times of the jars, but not that of their folder.
for %%l in ("%RGAME_HOME%\lib") do set "RGAME_KEY=%RGAME_HOME%-%%~tl-%RGAME_SIZES%"
set "RGAME_KEY=%RGAME_KEY:\=-%"
set "RGAME_KEY=%RGAME_KEY:/=-%"
set "RGAME_KEY=%RGAME_KEY::=%"
set "RGAME_ARCHIVE=%RGAME_CACHE%\rgame-%RGAME_KEY%.jsa"
exit /b

rem Takes what follows "lwjgl-" in a jar's name: a module, or the major version of LWJGL's core.
:lwjgl
if "%1"=="3" (
    set "RGAME_NATIVE=%RGAME_NATIVE%,org.lwjgl"
    set "RGAME_FLAGS=%RGAME_FLAGS% --add-exports=java.base/jdk.internal.misc=org.lwjgl"
) else set "RGAME_NATIVE=%RGAME_NATIVE%,org.lwjgl.%1"
exit /b

:noJava
echo rgame: Java not found. Install Java 17 or later, or point JAVA_HOME at it. 1>&2
exit /b 2
