package rgame.assets.tilemap;

import java.util.Base64;

/** Files that use every feature between them, for the tests of readers, of baking and of damage. */
final class Samples {
    static final String TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE map SYSTEM "map.dtd">
            <map orientation="orthogonal" width="2" height="2" tilewidth="4" tileheight="4" backgroundcolor="#102030">
             <properties>
              <property name="title" value="Été &amp; more"/>
              <property name="story">one
            two</property>
              <property name="gravity" type="float" value="1e-02"/>
              <property name="sky" type="color" value="#336699"/>
              <property name="next" type="file" value="../maps/cave.tmx"/>
              <property name="loot" type="list"><item type="int" value="3"/><item type="list"><item value="x"/></item></property>
              <property name="boss" type="class" propertytype="Monster">
               <properties><property name="hp" type="int" value="9"/><property name="cry" type="file" value="roar.ogg"/></properties>
              </property>
             </properties>
             <tileset firstgid="1" source="../sets/tiles.tsx"/>
             <layer id="1" name="Ground" width="2" height="2"><data encoding="csv">1,2,
            0,2147483652</data></layer>
             <group id="2" name="Upper" opacity="0.5" offsetx="2" tintcolor="#ff8000" parallaxx="0.5">
              <objectgroup id="3" name="Things" class="Actors" offsetx="1" opacity="0.5">
               <object id="1" template="chest.tx" x="1" y="5">
                <properties><property name="key" type="object" value="2"/></properties>
               </object>
               <object id="2" name="key" type="Item" x="2" y="3"><point/></object>
               <object id="3" x="0" y="0" rotation="90"><polygon points="0,0 4,0 4,2.5"/></object>
               <object id="4" x="0" y="0" width="4" height="2"><ellipse/></object>
               <object id="5" x="0" y="0" width="8" height="4"><text wrap="1" bold="1">Hi</text></object>
               <object id="6" x="0" y="0" width="8" height="2"><capsule/></object>
               <object id="7" x="0" y="0"><polyline points="0,0 1,1"/></object>
              </objectgroup>
              <imagelayer id="4" name="Sky" repeatx="1" mode="multiply"><image source="../tiles.png" trans="ff0000"/></imagelayer>
             </group>
            </map>
            """;

    static final String TMJ = """
            {'type':'map','orientation':'orthogonal','width':2,'height':2,'tilewidth':4,'tileheight':4,
             'properties':[{'name':'title','type':'string','value':'Été & more'},{'name':'story','value':'one\\ntwo'},
              {'name':'gravity','type':'float','value':0.01},{'name':'sky','type':'color','value':'#ff336699'},
              {'name':'next','type':'file','value':'cave.tmx'},
              {'name':'loot','type':'list','value':[{'type':'int','value':3},{'type':'list','value':[{'type':'string','value':'x'}]}]},
              {'name':'boss','type':'class','propertytype':'Monster','value':{'hp':9,'cry':'roar.ogg'}}],
             'tilesets':[{'firstgid':1,'source':'../sets/tiles.tsj'}],
             'layers':[{'type':'tilelayer','id':1,'name':'Ground','width':2,'height':2,'data':[1,2,0,2147483652]},
              {'type':'group','id':2,'name':'Upper','opacity':0.5,'offsetx':2,'layers':[
               {'type':'objectgroup','id':3,'name':'Things','offsetx':1,'opacity':0.5,'objects':[
                {'id':1,'template':'chest.tj','x':1,'y':5,'properties':[{'name':'key','type':'object','value':2}]},
                {'id':2,'name':'key','type':'Item','x':2,'y':3,'point':true},
                {'id':3,'x':0,'y':0,'rotation':90,'polygon':[{'x':0,'y':0},{'x':4,'y':0},{'x':4,'y':2.5}]},
                {'id':4,'x':0,'y':0,'width':4,'height':2,'ellipse':true},
                {'id':5,'x':0,'y':0,'width':8,'height':4,'text':{'text':'Hi','wrap':true}},
                {'id':6,'x':0,'y':0,'width':8,'height':2,'capsule':true},
                {'id':7,'x':0,'y':0,'polyline':[{'x':0,'y':0},{'x':1,'y':1}]}]},
               {'type':'imagelayer','id':4,'name':'Sky','image':'../tiles.png'}]}]}
            """;

    static final String TSX = """
            <tileset name="tiles" tilewidth="4" tileheight="4" tilecount="4" columns="4">
             <image source="../tiles.png" width="16" height="4"/>
             <tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile>
             <tile id="3" type="Chest">
              <properties><property name="from" value="tile"/><property name="coins" type="int" value="5"/></properties>
              <objectgroup><object id="1" x="0" y="1" width="1" height="2"/></objectgroup>
             </tile>
             <wangsets><wangset name="Land" type="corner"><wangcolor name="Sand" color="#ffff00"/>
              <wangtile tileid="3" wangid="0,1,0,1,0,0,0,0"/></wangset></wangsets>
            </tileset>
            """;

    static final String TSJ = """
            {'type':'tileset','name':'tiles','tilewidth':4,'tileheight':4,'image':'../tiles.png','imagewidth':16,'imageheight':4,
             'tiles':[{'id':0,'animation':[{'tileid':1,'duration':100},{'tileid':2,'duration':300}]},
              {'id':3,'type':'Chest','properties':[{'name':'from','value':'tile'},{'name':'coins','type':'int','value':5}],
               'objectgroup':{'objects':[{'id':1,'x':0,'y':1,'width':1,'height':2}]}}],
             'wangsets':[{'name':'Land','type':'corner','colors':[{'name':'Sand','color':'#ffff00'}],
              'wangtiles':[{'tileid':3,'wangid':[0,1,0,1,0,0,0,0]}]}]}
            """;

    static final String PROJECT = """
            {'propertyTypes':[{'type':'enum','name':'Mood','values':['calm','very angry']},
             {'type':'class','name':'Chest','members':[{'name':'from','type':'string','value':'class'},
              {'name':'locked','type':'bool','value':true},
              {'name':'guard','type':'class','propertyType':'Monster','value':{'hp':2}}]},
             {'type':'class','name':'Monster','members':[{'name':'hp','type':'int','value':1},{'name':'cry','type':'file','value':''},
              {'name':'mood','type':'string','propertyType':'Mood','value':'very angry'}]}]}
            """;

    static final String LAYERS = """
            [{'__identifier':'Actors','__type':'Entities','layerDefUid':3,'entityInstances':[
              {'__identifier':'Door','defUid':4,'iid':'door-1','px':[4,8],'__pivot':[0.5,1],'width':4,'height':6,'__tags':['solid'],
               '__tile':{'tilesetUid':7,'x':4,'y':0,'w':4,'h':4},'fieldInstances':[
                {'__identifier':'to','__type':'EntityRef','__value':{'entityIid':'door-1','levelIid':'b'}},
                {'__identifier':'path','__type':'Array<Point>','__value':[{'cx':1,'cy':0},null]},
                {'__identifier':'sound','__type':'FilePath','__value':'../creak.ogg'},
                {'__identifier':'glow','__type':'Color','__value':'#FF8000'},
                {'__identifier':'sizes','__type':'Array<Float>','__value':[1,2.5]},
                {'__identifier':'kind','__type':'LocalEnum.Kind','__value':'Oak'},
                {'__identifier':'note','__type':'String','__value':null}]}]},
             {'__identifier':'Walls','__type':'IntGrid','layerDefUid':2,'__cWid':2,'__cHei':2,'__gridSize':4,'__tilesetDefUid':7,
              'intGridCsv':[1,0,0,2],'autoLayerTiles':[{'px':[0,0],'t':0,'f':0},{'px':[0,0],'t':3,'f':1},
               {'px':[4,4],'t':0,'f':0},{'px':[6,4],'t':2,'f':0,'a':0.5}]}]
            """;

    static final String LDTK = """
            {'worldLayout':'LinearHorizontal','defaultGridSize':4,
             'defs':{'entities':[{'uid':4,'tileRenderMode':'NineSlice','nineSliceBorders':[1,1,1,1]}],
              'layers':[{'uid':2,'tilePivotX':0,'intGridValues':[{'value':1,'identifier':'rock'}]},{'uid':3,'parallaxFactorX':0.25}],
              'tilesets':[{'uid':6,'identifier':'Unused','relPath':'gone.png','pxWid':4,'pxHei':4,'tileGridSize':4},
               {'uid':7,'identifier':'Tiles','relPath':'../tiles.png','pxWid':16,'pxHei':4,'tileGridSize':4,
                'enumTags':[{'enumValueId':'Oak','tileIds':[3]}],'customData':[{'tileId':3,'data':'hard'}]}]},
             'levels':[{'identifier':'Hall','iid':'a','pxWid':8,'pxHei':8,'worldX':-1,'worldY':-1,'__bgColor':'#102030',
               'bgRelPath':'../tiles.png','__bgPos':{'topLeftPx':[0,0],'scale':[2,2],'cropRect':[4,0,4,4]},
               '__neighbours':[{'levelIid':'b','dir':'e'}],'fieldInstances':[{'__identifier':'depth','__type':'Int','__value':3}],
               'layerInstances':%s},
              {'identifier':'Cave','iid':'b','pxWid':8,'pxHei':8,'externalRelPath':'game/Cave.ldtkl','layerInstances':null}]}
            """.formatted(LAYERS);

    private Samples() {}

    /** Returns a map of 4x3 cells that holds {@code tiles.png} three times: with green keyed out, as a tile and as a layer. */
    static String embedding(Media media) {
        return """
                <map width="4" height="3" tilewidth="4" tileheight="4">
                 <tileset firstgid="1" name="sheet" tilewidth="4" tileheight="4">
                  <image format="png" trans="00ff00" width="4" height="4"><data encoding="base64">%1$s</data></image></tileset>
                 <tileset firstgid="5" name="loose" tilewidth="16" tileheight="4">
                  <tile id="0"><image format="png"><data encoding="base64">
                   %1$s
                  </data></image></tile></tileset>
                 <layer name="Ground" width="2" height="2"><data encoding="csv">3,2,5,0</data></layer>
                 <imagelayer name="Strip" offsety="8"><image source="data:image/png;base64,%1$s"/></imagelayer>
                </map>""".formatted(Base64.getEncoder().encodeToString(media.files.get("tiles.png")));
    }

    static Media media() {
        Media media = new Media();
        return media.text("maps/embedded.tmx", embedding(media))
                .text("objecttypes.xml", """
                        <objecttypes><objecttype name="Item" color="#ffcc00"><property name="worth" type="int" default="12"/>
                         <property name="mood" type="int" propertytype="Mood" default="1"/></objecttype></objecttypes>""")
                .json(
                        "old/objecttypes.json",
                        "[{'name':'Item','properties':[{'name':'worth','type':'float','value':1.5}]}]")
                .text(
                        "old/rules.tmx",
                        Media.map(
                                "",
                                "<tileset firstgid='1' source=':/automap-tiles.tsx'/>"
                                        + "<objectgroup><object id='1' type='Item' gid='3'/></objectgroup>"))
                .text("maps/all.tmx", TMX)
                .json("maps/all.tmj", TMJ)
                .text("sets/tiles.tsx", TSX)
                .json("sets/tiles.tsj", TSJ)
                .json("game.tiled-project", PROJECT)
                .text("maps/chest.tx", """
                        <template><tileset firstgid="11" source="../sets/tiles.tsx"/>
                         <object name="chest" gid="14" width="4" height="4">
                          <properties><property name="from" value="template"/></properties></object></template>""")
                .json("maps/chest.tj", """
                        {'type':'template','tileset':{'firstgid':11,'source':'../sets/tiles.tsj'},
                         'object':{'name':'chest','gid':14,'width':4,'height':4,'properties':[{'name':'from','value':'template'}]}}""")
                .text("maps/far.tmx", """
                        <map orientation="hexagonal" hexsidelength="2" staggeraxis="x" infinite="1" width="2" height="2" tilewidth="4" tileheight="4">
                         <tileset firstgid="1" source="../sets/tiles.tsx"/>
                         <layer name="Ground" width="2" height="2"><data encoding="base64" compression="zlib">
                          <chunk x="-500000000" y="-16" width="1" height="1">eJxjYmBgAAAADAAD</chunk>
                          <chunk x="500000000" y="500000000" width="1" height="1">eJxjYmBgAAAADAAD</chunk>
                         </data></layer></map>""")
                .json("maps/land.world", """
                        {'type':'world','properties':[{'name':'tide','type':'int','value':2}],'maps':[{'fileName':'all.tmj','x':-8,'y':0}],
                         'patterns':[{'regexp':'^a(l*)(l)\\\\.tmx$','multiplierX':8,'multiplierY':8,'offsetY':4}]}""")
                .json("ldtk/game.ldtk", LDTK)
                .json(
                        "ldtk/game/Cave.ldtkl",
                        "{'identifier':'Cave','pxWid':8,'pxHei':8,'layerInstances':" + LAYERS + "}");
    }
}
