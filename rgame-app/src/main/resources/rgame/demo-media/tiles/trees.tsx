<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="48" tileheight="64" tilecount="6" columns="6">
 <tileoffset x="-16" y="0"/>
 <image source="trees.png" width="288" height="64"/>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="18" y="53" width="12" height="9"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="18" y="53" width="12" height="9"/>
  </objectgroup>
 </tile>
</tileset>
