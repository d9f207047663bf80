; Runs the installer's macros for file types on a computer that has Trados. Exits with 1 on a fault.
Target amd64-unicode
OutFile "/file-types.exe"
SilentInstall silent
InstallDir "C:\Program Files\Intarsia"
!define APP_EXECUTABLE_FILENAME intarsia.exe
!include LogicLib.nsh
!include "../../packaging/windows/installer.nsh"

!macro expect KEY NAME WANTED
  ClearErrors
  ReadRegStr $0 SHELL_CONTEXT "Software\Classes\${KEY}" "${NAME}"
  ${If} ${Errors}
    StrCpy $0 absent
  ${EndIf}
  ${If} $0 != `${WANTED}`
    SetErrorLevel 1
  ${EndIf}
!macroend

Section
  SetShellVarContext all
  WriteRegStr SHELL_CONTEXT "Software\Classes\.sdlxliff" "" Trados
  !insertmacro customInstall
  !insertmacro expect .sdlxliff "" Trados
  !insertmacro expect .sdlxliff\OpenWithProgids Intarsia.Document ""
  !insertmacro expect .intarsia "" Intarsia.Project
  !insertmacro expect Intarsia.Document\shell\open\command "" '"$INSTDIR\intarsia.exe" "%1"'
  !insertmacro customUnInstall
  !insertmacro expect .sdlxliff "" Trados
  !insertmacro expect .sdlxliff\OpenWithProgids Intarsia.Document absent
  !insertmacro expect .intarsia "" absent
SectionEnd
