; The Windows installer. build_windows.py defines APP, PICTURES, VERSION and OUT.
; It needs no administrator, and never touches the family's data in %LOCALAPPDATA%\capy-and-co.

!define TITLE "Capy & Co."
!define PROGRAM "$INSTDIR\capy-and-co.exe"
!define SHORTCUT "$SMPROGRAMS\Capy & Co.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\capy-and-co"

; NSIS for Windows has only the 32-bit stubs; Wine without its 32-bit half runs only these.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
!ifdef UNCOMPRESSED
  SetCompress off
!else
  SetCompressor /SOLID lzma
!endif
Name "${TITLE}" "Capy && Co."
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\capy-and-co"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Capy && Co. ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${PICTURES}\icon.ico"
!define MUI_UNICON "${PICTURES}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\side.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\r$\n$\r$\n$_CLICK"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME WELCOME STILL_OPEN
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString Welcome 0 "${WELCOME}"
  LangString StillOpen 0 "${STILL_OPEN}"
!macroend
!insertmacro Language English "Two board games for children." \
  "${TITLE} is still open. Close it, then try again."
!insertmacro Language German "Zwei Brettspiele für Kinder." \
  "${TITLE} ist noch geöffnet. Bitte schließen und erneut versuchen."
!insertmacro Language French "Deux jeux de société pour enfants." \
  "${TITLE} est encore ouvert. Fermez-le, puis réessayez."
!insertmacro Language Dutch "Twee bordspellen voor kinderen." \
  "${TITLE} is nog open. Sluit het en probeer het opnieuw."
!insertmacro Language Spanish "Dos juegos de mesa para niños." \
  "${TITLE} sigue abierto. Ciérralo y vuelve a intentarlo."
!insertmacro Language Italian "Due giochi da tavolo per bambini." \
  "${TITLE} è ancora aperto. Chiudilo e riprova."

; Only our own files go, so that nothing else is lost from a folder chosen with /D.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    ${Do}
      ClearErrors
      Delete "${PROGRAM}" ; This fails while the game is open.
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDCANCEL`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\kiosk.example.toml"
    Delete "$INSTDIR\capy-and-co-kiosk.cmd"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${APP}\*"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}" "" "${PROGRAM}" 0

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "${TITLE}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
