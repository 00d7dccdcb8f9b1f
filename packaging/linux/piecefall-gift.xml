<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piecefall">
    <comment>Piecefall gift</comment>
    <comment xml:lang="nl">Piecefall-cadeau</comment>
    <comment xml:lang="pl">Prezent Piecefall</comment>
    <icon name="piecefall"/>
    <glob pattern="*.piecefall"/>
    <magic>
      <match type="string" offset="0" value="\x89PIECEFALL"/>
    </magic>
  </mime-type>
</mime-info>
