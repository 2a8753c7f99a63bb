<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="grove" tilewidth="16" tileheight="16" tilecount="84" columns="14">
 <image source="grove.png" width="224" height="96"/>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="11"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="14" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="71" duration="130"/>
   <frame tileid="72" duration="130"/>
   <frame tileid="73" duration="130"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="260"/>
   <frame tileid="75" duration="260"/>
   <frame tileid="76" duration="260"/>
   <frame tileid="77" duration="260"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="350"/>
   <frame tileid="79" duration="350"/>
   <frame tileid="80" duration="350"/>
   <frame tileid="81" duration="350"/>
  </animation>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="5"/>
  </objectgroup>
 </tile>
</tileset>
