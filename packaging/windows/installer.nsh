; The file types. electron-builder's own macro would make Intarsia the default for each, and so take
; them from Trados and memoQ.

!macro addType TYPE TITLE
  WriteRegStr SHELL_CONTEXT "Software\Classes\${TYPE}" "" "${TITLE}"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
!macroend

!macro addOpenWith EXTENSION TYPE
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${TYPE}" ""
!macroend

!macro removeOpenWith EXTENSION TYPE
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${TYPE}"
!macroend

!macro forEachExtension ACTION
  !insertmacro ${ACTION} intarsia Intarsia.Project
  !insertmacro ${ACTION} xlf Intarsia.Document
  !insertmacro ${ACTION} xliff Intarsia.Document
  !insertmacro ${ACTION} sdlxliff Intarsia.Document
  !insertmacro ${ACTION} mqxliff Intarsia.Document
  !insertmacro ${ACTION} mxliff Intarsia.Document
  !insertmacro ${ACTION} sdlppx Intarsia.Document
  ; SHCNE_ASSOCCHANGED, which has Explorer read the types again.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customInstall
  !insertmacro addType Intarsia.Project "Intarsia project"
  !insertmacro addType Intarsia.Document "Translation file"
  WriteRegStr SHELL_CONTEXT "Software\Classes\.intarsia" "" Intarsia.Project
  !insertmacro forEachExtension addOpenWith
!macroend

!macro customUnInstall
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Intarsia.Project"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Intarsia.Document"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\.intarsia"
  !insertmacro forEachExtension removeOpenWith
!macroend
