<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="land.png" width="256" height="144"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="600"/>
   <frame tileid="7" duration="600"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="670"/>
   <frame tileid="9" duration="670"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="740"/>
   <frame tileid="11" duration="740"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="810"/>
   <frame tileid="13" duration="810"/>
  </animation>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="280"/>
   <frame tileid="49" duration="280"/>
   <frame tileid="50" duration="280"/>
   <frame tileid="51" duration="280"/>
  </animation>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="280"/>
   <frame tileid="53" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="55" duration="280"/>
  </animation>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="280"/>
   <frame tileid="57" duration="280"/>
   <frame tileid="58" duration="280"/>
   <frame tileid="59" duration="280"/>
  </animation>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="280"/>
   <frame tileid="61" duration="280"/>
   <frame tileid="62" duration="280"/>
   <frame tileid="63" duration="280"/>
  </animation>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="280"/>
   <frame tileid="65" duration="280"/>
   <frame tileid="66" duration="280"/>
   <frame tileid="67" duration="280"/>
  </animation>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="10"/>
   <object id="2" x="0" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="69" duration="280"/>
   <frame tileid="70" duration="280"/>
   <frame tileid="71" duration="280"/>
  </animation>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="10"/>
   <object id="2" x="6" y="0" width="10" height="10"/>
   <object id="3" x="0" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="280"/>
   <frame tileid="73" duration="280"/>
   <frame tileid="74" duration="280"/>
   <frame tileid="75" duration="280"/>
  </animation>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="6" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="280"/>
   <frame tileid="77" duration="280"/>
   <frame tileid="78" duration="280"/>
   <frame tileid="79" duration="280"/>
  </animation>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="10"/>
   <object id="2" x="6" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="280"/>
   <frame tileid="81" duration="280"/>
   <frame tileid="82" duration="280"/>
   <frame tileid="83" duration="280"/>
  </animation>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="86" duration="280"/>
   <frame tileid="87" duration="280"/>
  </animation>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="10"/>
   <object id="2" x="6" y="0" width="10" height="10"/>
   <object id="3" x="6" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="88" duration="280"/>
   <frame tileid="89" duration="280"/>
   <frame tileid="90" duration="280"/>
   <frame tileid="91" duration="280"/>
  </animation>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="280"/>
   <frame tileid="93" duration="280"/>
   <frame tileid="94" duration="280"/>
   <frame tileid="95" duration="280"/>
  </animation>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="10" height="10"/>
   <object id="2" x="0" y="6" width="10" height="10"/>
   <object id="3" x="6" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="96" duration="280"/>
   <frame tileid="97" duration="280"/>
   <frame tileid="98" duration="280"/>
   <frame tileid="99" duration="280"/>
  </animation>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="10" height="10"/>
   <object id="2" x="0" y="6" width="10" height="10"/>
   <object id="3" x="6" y="6" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="280"/>
   <frame tileid="101" duration="280"/>
   <frame tileid="102" duration="280"/>
   <frame tileid="103" duration="280"/>
  </animation>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="104" duration="280"/>
   <frame tileid="105" duration="280"/>
   <frame tileid="106" duration="280"/>
   <frame tileid="107" duration="280"/>
  </animation>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="700"/>
   <frame tileid="131" duration="700"/>
  </animation>
 </tile>
 <tile id="132">
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index">
   <object id="1" x="2" y="7" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="14" height="8"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#ecca92" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="meadow" type="corner" tile="-1">
   <wangcolor name="meadow" color="#68aa4e" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#4ea8d2" tile="-1" probability="1"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep" type="corner" tile="-1">
   <wangcolor name="deep" color="#2f74ae" tile="-1" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="115" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
