<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.piecefall.Piecefall</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>Piecefall</name>
  <developer_name>The Piecefall developers</developer_name>
  <summary>Jigsaws of your own photos, and a fair match-3</summary>
  <summary xml:lang="nl">Legpuzzels van je eigen foto’s, en een eerlijke match-3</summary>
  <summary xml:lang="pl">Puzzle z własnych zdjęć i uczciwe match-3</summary>
  <description>
    <p>
      A new jigsaw every day from your own photos, with no account and no upload. Cut one into
      12 pieces or 14,400, and send it to someone as a mystery in one small file.
    </p>
    <p>
      The other tab is a match-3 with 120 levels that are proven winnable, a daily level, duels and an
      editor. There is nothing to buy. Both games save every move and work offline.
      Your home network is used only while you share a table with guests.
    </p>
  </description>
  <launchable type="desktop-id">piecefall.desktop</launchable>
  <provides>
    <binary>piecefall</binary>
    <mediatype>application/x-piecefall</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
