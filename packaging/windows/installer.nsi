; Installs for one user, so it needs no administrator. `build` defines VERSION, FILES, OUTPUT and PHOTO_TYPES.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\piecefall.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Piecefall"
!define PROGRAM "$INSTDIR\piecefall.exe"

Name "Piecefall"
BrandingText "Piecefall ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Piecefall"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!define MUI_ICON "piecefall.ico"
!define MUI_UNICON "piecefall.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SAVES_STAY)"
!define MUI_PAGE_CUSTOMFUNCTION_PRE KeepFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Dutch

LangString GIFT ${LANG_ENGLISH} "Piecefall gift"
LangString GIFT ${LANG_POLISH} "Prezent Piecefall"
LangString GIFT ${LANG_DUTCH} "Piecefall-cadeau"
LangString SAVES_STAY ${LANG_ENGLISH} "Piecefall will be removed. Your saved games, records and levels stay."
LangString SAVES_STAY ${LANG_POLISH} "Piecefall zostanie usunięty. Zapisane gry, rekordy i poziomy zostaną."
LangString SAVES_STAY ${LANG_DUTCH} "Piecefall wordt verwijderd. Je opgeslagen spellen, records en levels blijven."
LangString STILL_OPEN ${LANG_ENGLISH} "Piecefall is still open. Close it, and try again."
LangString STILL_OPEN ${LANG_POLISH} "Piecefall jest nadal otwarty. Zamknij go i spróbuj ponownie."
LangString STILL_OPEN ${LANG_DUTCH} "Piecefall is nog open. Sluit het en probeer het opnieuw."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "FileDescription" "Piecefall setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT or Apache-2.0"
VIAddVersionKey /LANG=0 "ProductName" "Piecefall"

; This file defines the macro FOR_EACH_PHOTO_TYPE.
!include "${PHOTO_TYPES}"

; This adds to "Open with", and leaves the photo's usual program as it is.
!macro OFFER EXTENSION
    WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Piecefall.Photo" ""
!macroend

!macro WITHDRAW EXTENSION
    DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Piecefall.Photo"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}"
!macroend

!macro OPEN_WITH_PIECEFALL CLASS
    WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"${PROGRAM}" -- "%1"'
!macroend

; A running program cannot be deleted.
!macro REMOVE_PROGRAM
    ${Do}
        Delete "${PROGRAM}"
        ${IfNot} ${FileExists} "${PROGRAM}"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro TELL_EXPLORER
    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

; An update goes where the program is, as a copy left elsewhere would have no entry to remove it by.
Function KeepFolder
    ReadRegStr $0 HKCU "${UNINSTALL}" "InstallLocation"
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\piecefall.exe"
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro REMOVE_PROGRAM
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Piecefall.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.piecefall" "" "Piecefall.Gift"
    WriteRegStr HKCU "${CLASSES}\Piecefall.Gift" "" "$(GIFT)"
    !insertmacro OPEN_WITH_PIECEFALL "Piecefall.Gift"
    !insertmacro OPEN_WITH_PIECEFALL "Piecefall.Photo"
    !insertmacro FOR_EACH_PHOTO_TYPE OFFER
    WriteRegStr HKCU "${APP_PATH}" "" "${PROGRAM}"

    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Piecefall"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" "Publisher" "The Piecefall developers"
    WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
    !insertmacro TELL_EXPLORER
SectionEnd

; Files go by name, as the folder may hold others: even the saves, if the player chose theirs.
Section Uninstall
    !insertmacro REMOVE_PROGRAM
    Delete "$INSTDIR\piecefall.com"
    Delete "$INSTDIR\LICENSE-APACHE.txt"
    Delete "$INSTDIR\LICENSE-MIT.txt"
    Delete "$INSTDIR\NOTICES.txt"
    Delete "$INSTDIR\README.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Piecefall.lnk"

    DeleteRegKey HKCU "${CLASSES}\.piecefall"
    DeleteRegKey HKCU "${CLASSES}\Piecefall.Gift"
    DeleteRegKey HKCU "${CLASSES}\Piecefall.Photo"
    !insertmacro FOR_EACH_PHOTO_TYPE WITHDRAW
    DeleteRegKey HKCU "${APP_PATH}"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TELL_EXPLORER
SectionEnd
