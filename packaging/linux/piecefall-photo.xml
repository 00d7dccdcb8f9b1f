<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- No file has this type. It is the last parent of each photo type, so desktops offer Piecefall
       for photos, but rank it below every viewer. -->
  <mime-type type="image/x-piecefall-photo">
    <comment>Photo</comment>
    <comment xml:lang="nl">Foto</comment>
    <comment xml:lang="pl">Zdjęcie</comment>
  </mime-type>

  <!-- HEIC is an alias of HEIF. DNG, CR2, NEF, NRW, ARW and PEF inherit from TIFF. -->
  <mime-type type="image/avif"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/bmp"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/gif"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/heif"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/jpeg"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/jxl"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/png"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/tiff"><sub-class-of type="image/x-piecefall-photo"/></mime-type>
  <mime-type type="image/webp"><sub-class-of type="image/x-piecefall-photo"/></mime-type>

  <!-- These inherit only from image/x-dcraw, which is repeated so that it comes first. It must not get
       our parent itself: KDE would then rank Piecefall above a TIFF viewer for NEF. -->
  <mime-type type="image/x-canon-cr3">
    <sub-class-of type="image/x-dcraw"/>
    <sub-class-of type="image/x-piecefall-photo"/>
  </mime-type>
  <mime-type type="image/x-fuji-raf">
    <sub-class-of type="image/x-dcraw"/>
    <sub-class-of type="image/x-piecefall-photo"/>
  </mime-type>
  <mime-type type="image/x-olympus-orf">
    <sub-class-of type="image/x-dcraw"/>
    <sub-class-of type="image/x-piecefall-photo"/>
  </mime-type>
  <mime-type type="image/x-panasonic-rw2">
    <sub-class-of type="image/x-dcraw"/>
    <sub-class-of type="image/x-piecefall-photo"/>
  </mime-type>
</mime-info>
