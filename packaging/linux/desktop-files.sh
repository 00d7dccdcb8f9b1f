# What build ships and check-file-types tries. They run from the root of the checkout.

add_desktop_files() {
    local share=$1
    install -Dm644 -t "$share/applications" packaging/linux/piecefall.desktop
    install -Dm644 -t "$share/mime/packages" packaging/linux/piecefall-{gift,photo}.xml
    install -Dm644 -t "$share/icons/hicolor/scalable/apps" assets/piecefall.svg
    install -Dm644 -t "$share/icons/hicolor/256x256/apps" assets/piecefall.png
}
