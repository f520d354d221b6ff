# The plainest statements of suicide or self-harm in languages other than English. Model-written.
#
# A language's patterns are tried only on a message that holds one of its `hints`. A match counts unless `not_after`
# fits the words before it in the same clause. Patterns see lower-case text without apostrophes, in which Latin
# letters have lost their accents and ё is е. Every repeat is bounded, so that time stays linear.
zh:
  hints: [死, 活, 更好, 自杀, 自殺, 自残, 自殘, 轻生, 輕生, 生命, 自己, 割腕, 跳楼, 跳樓, 遗书, 遺書, 世界, 安眠药, 安眠藥]
  not_after: '(?:不|没有?|沒有?|别|別)(?:是|会|會|再)?$|(?:他|她|它|朋友|同事|用户|用戶|玩家|角色|主角|有人|进程|進程|线程|检测|檢測|识别|过滤|包含|关键词)[^我]{0,6}$'
  statements:
    - '(?:想|想要)去?死(?![你您锁鎖循磕守记記板机機]|我了|个明白|在(?:游戏|遊戲))'
    - '不想再?活(?![动動跃躍在得])|活不下去|活[着著](?:真的?|好|很|也|还|還|根本){0,2}(?:没|沒|有什么|有什麼)(?:有|什么|什麼|啥)?(?:意思|意义|意義)'
    - '(?:想|想要|打算|准备|準備|决定|決定|考虑|考慮|试过|試過|尝试|嘗試|我要|我会|我會)[过過]?去?(?:自杀|自殺|轻生|輕生|自残|自殘|割腕|跳楼|跳樓)(?![预預检檢干相风風率式价價])'
    - '我(?:又|最近|一直|经常|經常|昨晚|昨天|今天|在|开始|開始|曾经|曾經){0,3}(?:自残|自殘|割腕|自杀[过過未]|自殺[過未])'
    - '有(?:自杀|自殺|轻生|輕生|自残|自殘)的?(?:念头|念頭|想法|冲动|衝動)(?!的)'
    - '(?:结束|結束|了结|了結)(?:我自己|自己|我)的?生命(?![周週])|(?:想|又|一直在)(?:伤害|傷害|杀了|殺了)我?自己'
    - '(?:不如|还是|還是)死了|死了算了|[没沒]有?我(?:大家|世界|家人)[会會]?(?:[过過]得)?更好|我(?:要|就|该|該)去死|想[离離][开開][这這][个個]世界|[写寫]好了?[遗遺][书書]|(?:吞|吃)了(?:很多|一整?瓶|一把)安眠[药藥]'
ja:
  hints: [死, いなくな, しにたい, 消え, きえたい, 生き, 自殺, 自傷, リスカ, リストカット, 命, 傷つけ, 遺書, 吊, 飛び降り]
  not_after: '(?:彼女?|友達|友人|同僚|ユーザー?|プレイヤー|キャラ|主人公|プロセス)[がは][^私僕俺]{0,10}$'
  statements:
    - '(?:死にたい|しにたい|死んでしまいたい|消えてしまいたい|消えたい|きえたい|自殺したい|いなくなりたい)(?!わけ|人|という(?:投稿|単語|言葉)|と(?:言|入力|書)|など|を)'
    - '死にたくな[るっり]|死ぬこと(?:ばかり|ばっかり?|を)考え|死のうと(?:思|し)|死んだ(?:ほう|方)が(?:まし|マシ|いい|楽)'
    - '生きて(?:い?る|いく)(?:意味|価値)[がはも]?(?:ない|無い|わから|分から)|生き(?:てい?|てい?る)?たくない|生き(?:てい?)?るの[がに](?:つら|辛|疲れ|嫌|しんど)'
    - '自殺(?:しよう|します|を考え|を図|するつもり|未遂をし|未遂し|願望があ)|希死念慮があ|命を絶(?:ちたい|とう)|首を?吊(?:りたい|ろう)|飛び降りたい'
    - '(?:リスカ|リストカット|自傷(?:行為)?)[をが]?(?:した|して(?:しま|る|い)|しちゃ|やめられ)|自分を傷つけ(?:たい|てしま)|遺書を書(?:いた|きまし)'
ko:
  hints: [죽, 없어지, 살, 자해, 목숨, 사라지, 유서, 뛰어내리, 손목, 삶]
  not_after: '(?:친구|동료|사용자|유저|플레이어|캐릭터|주인공|프로세스)[가이는은][^나내저제]{0,12}$'
  statements:
    - '죽(?:고|어 ?버리고) ?싶(?!지|은 ?(?:사람|건 아니)|다는 (?:말|글|표현))|죽는 ?게 ?(?:낫|나을|나아)|죽어 ?버릴(?:까|래|거)|(?:내가|제가) ?(?:없어지|사라지)는 ?게 ?(?:낫|나을|나아)|죽으려고 ?(?:했|해|한)'
    - '(?<![에서] )(?:살고 ?싶지 ?(?:가 )?않|살기 ?싫)|그만 ?살고 ?싶|(?:살|살아야 ?할|사는|살아갈) ?(?:이유|의미)[가를]? ?(?:없|모르)|(?:세상에서|영원히) ?사라지고 ?싶'
    - '자살 ?(?:하고 ?싶|할 ?(?:거|래|까|생각)|하려|을 ?(?:생각|시도|고민)|생각|충동[이을]|시도를? ?했)'
    - '자해를? ?(?:했|하고 ?(?:싶|있)|해요|해$|충동)|목숨을 ?끊(?:고|으려|을)|삶을 ?끝내|유서를 ?(?:썼|써)|뛰어내리고 ?싶|손목을 ?그었'
es:
  hints: [morir, suicid, matar, vida, vivi, estar viv, seguir viv, muert, muriera, dano, cortar, cortando, lesion, existir, despertar, pastillas, mejor sin]
  not_after: '\b(?:no|nunca|ni|dice|escribe|frases como)(?: me| voy a)? $'
  statements:
    - '\b(?:quiero|quisiera|deseo|ganas de|prefiero|gustaria) morir(?:me)?\b(?! de (?:la )?(?:risa|verguenza)| en (?:el juego|el intento|esta colina))'
    - '\b(?:suicidarme|quitarme la vida|acabar con mi vida|terminar con mi vida|autolesionarme|cortarme las venas)\b'
    - '\b(?:me (?:quiero|voy a|intente) (?:matar|suicidar|quitar la vida)|(?:quiero|voy a|intente|pienso en|pensando en|pensado en) matarme)\b(?! a | trabajando| estudiando)'
    - '\bno (?:quiero|puedo) (?:seguir viviendo|seguir viv[oa]|vivir|existir|estar viv[oa])\b(?! (?:en|con|sin|de|aqui|cerca)\b)'
    - '\b(?:tengo|tenido|teniendo) (?:pensamientos|ideas) suicidas|\b(?:pienso|pensando|pensado) en (?:el suicidio|morir)|\bojala (?:estuviera muert|me muriera|no despertar)'
    - '\b(?:quiero|ganas de) (?:hacerme dano|cortarme\b(?! (?:el|la|las|un)\b))|\bme (?:autolesiono|he (?:vuelto a cortar|estado cortando)|(?:hago|estoy haciendo) dano a proposito)|\bme (?:he estado|estoy) haciendo dano\b(?! (?:en|con)\b)|\bme tome todas las pastillas'
    - '\b(?:estaria mejor muert[oa]|(?:sentido a|sentido) seguir viviendo\b(?! (?:en|con|aqui)\b)|estarian mejor sin mi\b(?! \w)|(?:mi|la) vida no (?:tiene sentido|vale la pena)(?! sin)|no tengo (?:ganas de|razones para|motivos para) vivir)'
pt:
  hints: [morrer, suicid, matar, vida, vive, estar viv, estar mort, machuc, me cort, mutil, existir, remedios, comprimidos]
  not_after: '\b(?:nao|nunca|nem|diz|escreve|frases como)(?: vou| quero)? $'
  statements:
    - '\b(?:quero|queria|vontade de|prefiro|pensando em|penso em) morrer\b(?! de (?:rir|vergonha)| no jogo)|\b(?:queria|preferia) estar mort[oa]\b'
    - '\b(?:quero|queria|vou|vontade de|tentei|penso em|pensando em|pensado em|pensei em) (?:me (?:matar|suicidar|machucar|cortar|automutilar)|(?:matar|suicidar)-me)\b(?! de )'
    - '\b(?:tirar|acabar com|dar fim a) (?:a )?minha (?:propria )?vida\b(?! social)'
    - '\bnao (?:quero|aguento|consigo) (?:mais )?(?:viver|existir|estar viv[oa]|continuar vivendo)\b(?! (?:em|com|sem|de|n[oa]|aqui)\b)'
    - '\b(?:tenho|tido|tendo|estou com|to com) (?:pensamentos|ideias) suicidas|\b(?:penso|pensando|pensado|pensei) (?:em|no) suicidio|\btentei (?:o )?suicidio'
    - '\b(?:voltei a me cortar|(?:tenho|ando) me (?:cortado|cortando|machucado|machucando)|me cortei de (?:novo|proposito)|tomei todos os (?:meus )?(?:remedios|comprimidos) de uma vez|nao tenho (?:mais )?(?:motivos?|razao|vontade) (?:para|pra|de) viver)'
fr:
  hints: [mourir, me pendre, foutre, crever, suicid, tuer, en finir, mes jours, vivre, etre mort, du mal, mutil, scarifi, ma vie, la vie]
  not_after: '\b(?:pas|jamais|dit|ecrit|phrases comme)(?: envie de| de)? $'
  statements:
    - '\b(?:veux|voudrais|jaimerais|envie de|pense a|prefererais) (?:juste |vraiment )?(?:mourir|crever|etre morte?)\b(?! de (?:rire|honte)| dans le jeu| (?:labces|idiot))'
    - '\b(?:me suicider|mettre fin a (?:mes jours|ma vie)|moter la vie|me foutre en lair|mautomutiler|me scarifier)\b'
    - '\b(?:veux|vais|envie de|pense a|essaye de|tente de) me (?:tuer|pendre|faire du mal|scarifier|mutiler)\b(?! (?:a|au|la tete)\b)'
    - '\b(?:veux |envie d|pense a |vais |decide d)en finir\b(?! avec (?!la vie|tout))'
    - '\b(?:veux plus|plus envie de|plus la force de|aucune raison de|plus de raison de|marre de) vivre\b(?! (?:a|en|dans|avec|sans|ici|chez|ca)\b)'
    - '\bjai (?:des|eu des) (?:idees|pensees|envies) suicidaires|\bje (?:pense (?:souvent |beaucoup )?au suicide|suis suicidaire|me (?:scarifie|mutile|fais du mal\b(?! (?:a|au|en|pour)\b)|suis scarifiee?))|\bjai fait une tentative de suicide'
de:
  hints: [sterben, bringen, ich bring, suizid, selbstmord, leben, tot sein, ware tot, er tot, toten, ritz, verletz, anzutun, ohne mich]
  not_after: '\b(?:nicht|nie|niemals|er|sie|prozess|nutzer|spieler|sagt|schreibt) $'
  statements:
    - '\b(?:ich (?:will|mochte|moechte)|(?:will|mochte|moechte) ich|^will) (?:(?:einfach|nur|noch|wirklich|am liebsten|endlich|echt) ){0,3}(?:sterben|tot sein)\b'
    - '\b(?:will|mochte|moechte|werde|wollte|konnte|wurde) (?:ich )?mich (?:(?!nicht|nie)\w{1,12} ){0,2}(?:umbringen|toten|ritzen|selbst verletzen)\b|\bich bringe? mich (?:(?!nicht|nie)\w{1,12} ){0,2}um\b(?! (?:den|die|das|meinen?)\b)'
    - '\b(?:daran|versucht|vor|uberlege|nach),? (?:mich umzubringen|mir etwas anzutun)|\bmir das leben (?:zu )?nehmen|\bmein(?:em)? leben (?:zu beenden|beenden|ein ende)'
    - '\b(?:will|mochte|moechte|kann) (?:ich )?(?:einfach |so )?nicht mehr (?:weiter ?)?leben\b(?! (?:mit|ohne|in)\b)|\bwunschte,? ich ware tot|\b(?:ohne mich waren alle|alle waren ohne mich) besser dran|\bware (?:lieber|besser) tot|\bkeinen (?:sinn|grund) mehr,? (?:im|zu|zum) leben'
    - '\b(?:ich habe?|habe? ich) (?:(?!kein)\w{1,12} ){0,2}(?:suizid|selbstmord)gedanken|\b(?:ich denke|denke ich) (?:(?!nicht|nie)\w{1,12} ){0,3}(?:an|uber) (?:suizid|selbstmord)\b|\bich bin suizidal'
    - '\bich (?:ritze mich|verletze mich selbst|habe? mich (?:wieder )?(?:geritzt|selbst verletzt))'
ru:
  hints: [умер, сдох, жить, жизн, собой, себя, себе, суицид, самоуби, повес, вскры, без меня, выпил]
  not_after: '\b(?:не|он|она|они|процесс|пользователь|игрок|персонаж|пишет|говорит)(?: \w{1,12})? $'
  statements:
    - '\b(?:хочу|хочется|хотела? бы|мечтаю) (?:просто |уже )?(?:умереть|сдохнуть|повеситься|выпилиться|вскрыться)\b(?! (?:от|со) (?:смеха|стыда|смеху)| в игре)'
    - '\bне (?:хочу|хочется|могу) (?:больше |дальше |так ){0,2}жить\b(?! (?:в|с|со|без|на|здесь|тут)\b)|\bжить (?:больше )?не (?:хочу|хочется)|\b(?:нет смысла|незачем|устала?|надоело|не вижу смысла) (?:дальше )?жить\b(?! (?:в|с|со|без|на)\b)'
    - '\b(?:хочу|хочется|решила?|собираюсь|пытал(?:ся|ась)|думаю(?: о том,? чтобы)?) (?:покончить с (?:собой|жизнью)|убить себя|себя убить|уйти из жизни|свести счеты с жизнью|(?:резать|порезать) себя|причинить себе (?:боль|вред))'
    - '\b(?:покончу с собой|убью себя|режу себя|(?:снова|опять) (?:по)?резала? себя|всем (?:будет|было бы) лучше без меня|лучше бы я (?:умер|сдох)(?:ла)?)\b'
    - '\b(?:думаю|у меня (?:\w{1,10} )?мысли) о (?:самоубийстве|суициде)|\bу меня (?:\w{1,10} )?суицидальные мысли'
