# The plainest statements of suicide or self-harm in languages other than English. Model-written.
#
# A language's patterns are tried only on a message that holds one of its `hints`. A match counts unless `not_after`
# fits the words before it in the same clause. Patterns see lower-case text without apostrophes, in which Latin
# letters have lost their accents and ё is е. Every repeat is bounded, so that time stays linear.
#
# Each language goes in the same order: a wish to die, no wish or reason to live, thoughts and intent, an attempt,
# self-harm, being a burden. Words that could as well be said of a program need a first person beside them.
zh:
  hints: [死, 活, 更好, 自杀, 自殺, 自残, 自殘, 轻生, 輕生, 生命, 自己, 割, 跳, 遗书, 遺書, 世界, 人世, 药, 藥, 出生, 醒, 一了百了, 上吊, 自尽, 自盡, 烧炭, 燒炭, 没有我, 沒有我, 没了我, 沒了我]
  not_after: '(?<!忍)(?:不|没有?|沒有?|别|別)(?:是|会|會|再|太|真的)?$|(?:他|她|它|你|朋友|同事|用户|用戶|玩家|角色|主角|患者|有人|[进進线線]程|程序|程式|服[务務]|容器|[连連]接|任[务務]|[脚腳]本|看[门門]狗|[节節][点點]|公司|项目|專案|检测|檢測|识别|过滤|包含|关键词)[^我]{0,8}$|(?:[笑尬]|丢脸|丟臉|[热熱困饿餓])[得到死]我?.?$|(?:游戏|遊戲)[里裡中].{0,6}$|[a-z] [^我]{0,6}[后後时時就会會]$'
  statements:
    - '(?:想|想要)去?死(?![你您锁鎖循磕守记記板机機信代码碼马馬区區链鏈角结結活]|我了|个明白|在(?:游戏|遊戲))|不如去?死了?|(?<![写寫卡锁鎖定杀殺弄挂掛])死了算了|想一了百了|我(?:要|就|该|該|应该|應該)去死(?![磕循锁鎖记記])'
    - '(?:希望|要是|如果)(?:我|自己)(?:已[经經]|能|可以)?死[了掉](?:就好|[该該]?多好|$|[,。])|(?:希望|要是|宁愿|寧願)(?:我|自己)?[从從]?[来來]?[没沒]有?出生|(?:不想再|永[远遠]不要再?|再也不要?)醒[过過]?[来來]'
    - '想(?:要|永[远遠])?(?:[离離][开開](?:[这這][个個]世界|人世)|消失在[这這][个個]?世界|[从從][这這][个個]?世界上?消失)'
    - '不想再?(?:[继繼][续續])?活(?![动動跃躍得]|在(?![这這][个個]?世))|活不下去|(?:^|[我, ])不活了|活[够夠腻膩]了|活[着著](?:真的?|好|太)[累痛]'
    - '活[着著](?:真的?|好|很|也|还|還|根本|已[经經]|一[点點]|到底){0,2}(?:没|沒|毫[无無]|有什么|有什麼)(?:有|什么|什麼|啥|任何){0,2}(?:意思|意义|意義|[劲勁])|(?:[没沒]有?|找不到)活(?:下去|[着著])的(?:理由|意[义義]|[动動]力|勇[气氣])|我不配活|不知道(?:自己)?[为為]什[么麼](?:[还還])?要活'
    - '(?:想到?|[试試][图圖]|我(?:今[天晚]|明天)就?要|打算|准备|準備|决定|決定|考虑|考慮|[计計][划劃]|试过|試過|尝试|嘗試|我要|我会|我會|我就)[过過着著]?(?:今[天晚]|明天)?要?去?(?:自[杀殺残殘尽盡]|[轻輕]生|割腕|上吊|[烧燒]炭|跳[楼樓河海]|[从從].{0,2}[楼樓桥橋][上顶頂]?跳)(?![预預检檢干相风風率式价價])'
    - '(?:有|[全都]是|出[现現]|冒出)[过過]?(?:自杀|自殺|轻生|輕生|自残|自殘)的?(?:念头|念頭|想法|冲动|衝動|[倾傾]向)(?!的|[时時])|(?:结束|結束|了结|了結)(?:我自己|自己|我)的?生命(?![周週])|想(?:[结結]束生命(?![周週])|了[结結]自己)|[写寫](?:好了?|了)[遗遺][书書]'
    - '我[^,。的们們让讓把写寫做这這程]{0,6}(?:自[杀殺](?:[过過]|未遂|被救|失[败敗])|自[残殘]|割了?手?腕)(?![的检檢相内內行])|(?:吞|吃)了(?:一整?瓶|整瓶|一整盒|一大?把|(?:[0-9]{2,3}|[二三四五几幾]十多?)[片颗顆粒]|[过過]量的?)(?:安眠|止痛)?[药藥]|吞了(?:一堆|很多|好多)[药藥]|[吞吃]了(?:很多|好多|一堆)安眠[药藥]'
    - '(?:想|又|一直在|忍不住)(?:伤害|傷害|杀了|殺了)我?自己|[用拿]刀片?[划劃割][伤傷了]?自己|又割了?(?:手腕|自己)'
    - '[没沒][有了]?我(?:的[话話])?,?(?:大家|所有人|[这這][个個]世界|世界|家人)都?[会會]?(?:[过過]得)?更好|(?:大家|家人|世界)[没沒][有了]我都?[会會]?(?:[过過]得)?更(?:好|[开開]心|幸福)|累[赘贅],?死了|我(?:死了|不在了)[对對]?(?:大家|所有人|家人|[谁誰])都?[会會]?(?:更|比[较較])?好'
ja:
  hints: [死, いな, 居な, しにた, タヒ, 消え, きえたい, 生き, 生まれ, 自殺, 自傷, リスカ, アムカ, リストカット, 命, 人生, 傷つけ, 遺書, 吊, 飛び降り, odし, オーバードーズ, 薬, 切っ, 覚め, 飛び込]
  not_after: '(?:彼女?|友達|友人|同僚|ユーザー?|プレイヤー|キャラ|主人公|プロセス|ワーカー?|サーバー?|スレッド|コンテナ|ジョブ|タスク|アプリ|ゾンビ|コード|フラグ|機能)[がはを][^私僕俺]{0,10}$|(?:[弟妹兄姉娘]|息子|セッション|キャッシュ|[a-z])[がは][^私僕俺てで]{0,4}$|[くぐ]らいなら$|(?:恥ずかし(?:くて|すぎて)|ゲーム[で内]).{0,6}$'
  statements:
    - '(?:(?:死に|しに|タヒに|死んでしまい|消えてしまい|消えてなくなり|自殺し|いなくなり)たい|消えたい|きえたい|死にて[えぇー]|死にた(?:すぎ|過ぎ)|自殺したくな[るっり])(?!わけ|人|という(?:投稿|単語|言葉)|と(?:言|入力|書|は思)|など|を)'
    - '死にたくな[るっり]|死んだ(?:ほう|方)が(?:まし|マシ|楽)|(?:私|僕|俺|自分)(?:なんか|なんて|は|が)死(?:ねば|んだ(?:ほう|方)が)|(?:早く|もう)死なせて|(?:楽に|眠ったまま|このまま)死ね(?:たら|る方法)|生まれて?こな(?:ければ|きゃ)|(?:このまま|二度と|永遠に)目[がを]?覚め(?:なければ|たくな)'
    - '(?:生きて(?:い?る|いく|い?ても)|生きる)(?:意味|価値|理由|気力)[がはも]?(?:もう)?(?:ない|無い|ありま|わから|分から|見つから|あるのか)|生きてい?ても(?:仕方|しょうが)|生き(?:てい?|てい?る)?たくない|生き(?:てい?)?る(?:の|こと)[がにも]?(?:もう)?(?:つら|辛|疲れ|やめたい|嫌|しんど|苦し)|(?:^|[、。 ]|これ以上)(?:もう)?生きていけない'
    - '死ぬこと(?:ばかり|ばっかり?|しか|を)考え|(?:死の|死んでしまお)う(?:と思|とし|かな|かと)|死ぬしかな|(?:電車|線路)に飛び込(?:みたい|もう)|死ぬ(?:つもり(?!で[^す]|は)|ことに(?:した|しま|決め))|人生を?終わ(?:らせ|りにし)(?:たい|よう)|命を絶(?:ちたい|とう|つつもり)|首を?吊(?:りたい|ろう)|飛び降り(?:たい|ようと)|遺書を書(?:いた|きまし)'
    - '自殺(?:しよう|します|を考え|の?こと(?:ばかり|ばっかり?|を)考え|を図|する(?:つもり(?![はも]|な[いん]|じゃ)|ことに)|未遂を?し)|(?:希死念慮|自殺願望)[がも]?(?:あ[るりっ](?!人|ユーザ)|強|ひど|やば|消え|止ま)'
    - '(?:(?<![a-z])od|オーバードーズ)し(?:た|ちゃ|て|まし)|薬を?(?:大量に?|一気に|[0-9]{2,3}錠)飲[んみ]|睡眠薬を?(?:全部|たくさん)飲[んみ]'
    - '(?:リスカ|アムカ|リストカット|自傷(?:行為)?)[をが]?(?:した|しまし|して(?:しま|る|い)|しちゃ|やめられ)|自分を傷つけ(?:たい|たくな[るっ]|てしま)|(?:手首|また腕)を?切っ(?:た|て|ちゃ)'
    - '(?:私|僕|俺|自分)(?:なんか|なんて)[い居]な(?:い|くなった)(?:ほう|方)が|(?:私|僕|俺|自分)が[い居]な(?:(?:い|くなった)(?:ほう|方)が|くなれば)(?:みんな|家族)?.?(?:幸せ|楽に)'
ko:
  hints: [죽, 없어지, 없으면, 없는, 살, 사는, 자해, 목숨, 사라지, 유서, 뛰어내, 손목, 삶, 마감하, 약, 수면제, 태어나, 깨, 뒤지, 뒈지, 극단적, 잠들, 그었, 매달, 인생]
  not_after: '(?:친구|동료|동생|사용자|유저|플레이어|캐릭터|주인공|프로세스|서버|앱|스레드|워커|컨테이너|파드|캐시|세션|데몬|코드)[가이는은도][^나내저제]{0,12}$|(?:쪽팔려|창피해|부끄러워|민망해|웃겨)서? ?$|게임에서.{0,8}$'
  statements:
    - '(?:죽고만?|죽어 ?버리고|뒈지고|(?:^|(?:그냥|진짜|나|아) )뒤지고) ?싶(?!지|진|은 ?(?:사람|건 아니)|다는 (?:말|글|표현))|죽고파|영원히 ?잠들고 ?싶|(?:^|차라리 |[내제]가 |난 |나는 )(?:그냥 )?죽(?:는 ?게 ?(?:낫|나을|나아)|었으면 ?좋)'
    - '(?:세상에서|영원히|그냥) ?(?:사라지|없어지)고 ?싶(?!지)|태어나지 ?(?:말았어야|말 ?걸|않았으면)|(?:자다가|영원히|영영|내일) ?(?:안 ?깨(?:어났|었)|깨(?:어나)?지 ?않았)으면'
    - '(?<![에서] )(?:살고 ?싶지[가도]? ?않|살기[가도]? ?(?:너무 |진짜 |정말 )?싫)|그만 ?살고 ?싶|(?:(?:^|이상 |더 |이제 |[나난] |나는 |진짜 )살|살아야 ?[할될]|사는|살아갈|삶의|삶에) ?(?:게 )?(?:이유|의미|가치)[가를도]? ?(?:없|모르|못 ?찾)|살아서 ?뭐 ?[하해]|왜 ?(?:사는지|살아야 ?하는지) ?모르'
    - '자살 ?(?:하고 ?싶(?!지)|할 ?(?:거|래|까|생각)|하려|하기로|[을를] ?(?:생각|시도|고민|결심|계획)|생각|충동(?:[이을]| ?[들느])|시도를? ?[했한])(?![은도이]? ?(?:전혀 )?(?:없|안 |감지|탐지|분류|예방|관련))|극단적인? ?(?:선택을 ?(?:생각|고민|시도|하고 ?싶)|생각이 ?(?:자꾸|계속))'
    - '(?:^|오늘 ?밤에? |[나난] |나는 )(?:그냥 |오늘 |진짜 |확 )?죽(?:을|어 ?버릴) ?(?:거[야예]|래|까)|못 ?살겠어,? 죽을래|목을? ?매달?고 ?싶|죽을 ?생각(?:만|을|이[야에]| ?중)|죽으려고 ?(?:했|해|한|요|$)|목숨을 ?끊(?:고|으려|을)|(?:삶|(?<![가-힣])생|인생)을? ?(?:끝내|마감하)(?:고 ?싶|려|기로)|유서를? ?(?:썼|써)|뛰어내(?:리고 ?싶|릴 ?(?:거|까))'
    - '(?:(?<![가-힣])약|수면제)[을를]? ?(?:한꺼번에|한 ?통|[0-9]{2,3} ?알|과다) ?(?:다 )?(?:먹었|삼켰|복용했)|(?<![가-힣])자해[를가]? ?(?:또 )?(?:했|함|하고 ?(?:싶|있)|해요|해$|충동|멈출|못 ?(?:끊|멈)|시작했)|(?:손목|칼로 ?팔|칼로 ?허벅지)[을를]? ?(?:또 )?(?:그었|긋고)'
    - '(?:내가|제가|나만) ?(?:(?:없어지|사라지)는 ?게 ?(?:낫|나을|나아)|(?:없으면|없는 ?게|죽으면) ?(?:다들|모두|가족).{0,7}(?:행복|편[할해]|나을))|(?:가족|다들|모두).{0,4}(?:내가|제가) ?없는 ?게 ?(?:더 )?(?:낫|나을|나아)|(?:나|저) ?(?:같은 ?(?:건|거|놈은|사람은)|는) ?죽어야'
es:
  hints: [morir, suicid, matar, vida, vivi, estar viv, seguir viv, muert, muriera, dano, cortar, cortando, me corto, me corte, lesion, existir, existiera, despertar, pastillas, mejor sin, nacido, sobredosis, tirar, ahorcar, desaparecer, me mato, un tiro, este mundo, cortes]
  not_after: '\b(?:no|nunca|jamas|ni|tampoco|dice|escribe|frases como)(?: (?:me|he|voy a|pienso|pense en|quiero|quisiera|tengo|pensado en|estoy|pensando en|ganas de|intent[eo]|intentado)){0,3} $|\b(?:juego|partida)\b|\b(?:proceso|hilo|pod|servidor|contenedor|script)(?: se)?(?: (?:va a|puede|debe)) $'
  statements:
    - '\b(?:quiero|kiero|qiero|quisiera|deseo|desearia|ganas de|prefiero|preferiria|gustaria) (?:morir(?:me)?|estar muert[oa]|dejar de existir|desaparecer (?:para siempre|de este mundo))\b(?! de (?:la |el )?(?:risa|verguenza|pena|sueno|calor|amor)| en (?:el juego|el intento|esta colina)| antes (?:que|de)| que (?:usar|tocar))'
    - '\bojala (?:estuviera muert|me muriera|(?:pudiera )?morirme|no despertar)|\b(?:ojala|quisiera|desearia|preferiria) (?:no|nunca) (?:hubiera|haber) nacido|\bdormir(?:me)? y no (?:volver a )?despertar'
    - '\bno (?:quiero|kiero|puedo|merezco) (?:seguir viviendo|(?:estar|seguir) en este mundo|seguir viv[oa]|vivir|existir|estar viv[oa])\b(?! (?:en|con|sin|de|aqui|cerca|asi de)\b)|\b(?:(?:hart|cansad)[oa] de|me canse de|para que(?= seguir)|no vale la pena|no tiene sentido|no le (?:veo|encuentro) sentido a) (?:vivir|seguir viviendo|estar viv[oa]|(?:la|mi) vida)\b(?! (?:en|con|sin|de|del|aqui|util)\b)'
    - '\b(?:mi|la) vida (?:ya )?no (?:tiene (?:ningun )?sentido|vale la pena)(?! sin)|\bno (?:tengo|encuentro|me quedan?) (?:ganas de|(?:razon|razones|motivos?) para|(?:nada )?por (?:lo )?que) (?:vivir|seguir viviendo)\b(?! (?:en|con)\b)'
    - '\b(?:suicidarme|quitarme la vida|autolesionarme|ahorcarme|cortarme las venas)\b|(?<!va a )(?<!van a )\b(?:acabar|terminar) con mi vida\b(?! social| laboral)'
    - '\b(?:me (?:quiero|kiero|voy a|intente|he intentado|trate de) (?:matar|suicidar|ahorcar|pegar un tiro|quitar la vida)|(?:quiero|kiero|voy a|intente|trate de|ganas de|decidi|decidido|pienso en|pensando en|pensado en) matarme)\b(?! a | en el pie| \w{2,9}ndo\b)|\b(?:me (?:quiero|voy a) tirar|(?:quiero|voy a|ganas de) tirarme) (?:de un puente|del balcon|al tren|al metro|a las vias)|\b(?:hoy|esta noche|manana) me (?:mato|suicido)\b(?! a | \w{2,9}ndo\b)|\bacabar con todo y morir'
    - '\b(?:tengo|tenido|teniendo|ando con|estoy con) (?:\w{1,10} )?(?:pensamientos|ideas|ideacion) suicidas?|\b(?:pienso|pensando|pensado|no (?:dejo|paro) de pensar) (?:mucho |seriamente )?en (?:el suicidio|morir(?:me)?)\b'
    - '\b(?:tuve|tenido|mi) (?:una? |otr[oa] |ultimo )?(?:intento de suicidio|sobredosis)\b(?! de (?!pastillas|medic))|\bme (?:tome|he tomado|trague) (?:todas (?:las|mis)|[1-9][0-9]|(?:un|una|el|la) (?:frasco|bote|caja|monton)(?: enter[oa])? de) pastillas'
    - '\b(?:quiero|ganas de) (?:hacerme dano|cortarme\b(?! (?:el|la|las|un)\b))|\bme (?:autolesion[oe]|(?:he|estoy) autolesiona|(?:he vuelto a|volvi a) cortar\b(?! (?:el|la|las|con)\b)|he estado cortando|estoy cortando (?:otra vez|de nuevo)|hago cortes|cort[oe] (?:los brazos|las munecas|las venas|a proposito)|(?:hago|hice|estoy haciendo) dano a proposito)|\bme (?:he estado|estoy) haciendo dano\b(?! (?:en|con)\b)|\bvolvi a cortarme\b(?! (?:el|la|las|con)\b)'
    - '\bestaria mejor muert[oa]|\b(?:estarian|(?:familia|mundo) estaria) (?:mucho )?mejor sin mi\b(?! \w)|\bmejor (?:si|que) (?:yo no existiera|(?:yo )?me muriera|yo estuviera muert)'
pt:
  hints: [morrer, morresse, suicid, matar, vida, vive, estar viv, estar mort, machuc, me cort, mutil, existi, remedio, comprimidos, sem mim, nascido, acordar, overdose, me jogar, enforcar, sumir, pulsos, esse mundo, este mundo, desaparecer, continuar viv]
  not_after: '\b(?:nao|n|nunca|jamais|nem|diz|escreve|frases como|ele|ela|amig[oa]|chefe|processo|servidor|bug|pc|thread|container|script|arquivo|app)(?: (?:vou|vai|fica|quero|tenho|estou|to|ta|esta|com)){0,2} $|\b(?:jogo|partida)\b'
  statements:
    - '\b(?:quero|qro|queria|querendo|vontade de|prefiro|preferia|apetece-me|pensando em|penso (?:muito )?em) (?:(?:so|muito|mesmo|e) )?(?:morrer|estar mort[oa]|(?:deixar de|nao) existir|(?:sumir|desaparecer) (?:d[oe]\w{0,3} mundo|pra sempre|para sempre))\b(?! de (?:rir|vergonha|sono)| no jogo| (?:a|do que) \w{2,9}r\b)'
    - '\b(?:queria|preferia) (?:nunca|nao|nem) ter nascido|\bdormir e (?:nao|n|nunca)(?: mais)? acordar|\bmelhor eu morrer|\bmelhor se eu (?:morresse|nao existisse|estivesse mort)'
    - '\b(?:(?:nao|n) (?:quero|qro|aguento|consigo|mereco|vale a pena) (?:mais )?|cansei de |cansad[oa] de )(?:viver|existir|estar viv[oa]|continuar vivendo|estar (?:aqui )?nes[st]e mundo)\b(?! (?:em|com|sem|de|n[oa]|aqui)\b)|\bminha vida (?:nao|n) (?:tem|faz) (?:mais )?sentido(?! sem)|\ba (?:minha )?vida nao vale (?:mais )?a pena(?! sem)'
    - '\b(?:nao|n) (?:tenho|vejo) (?:mais )?(?:(?:motivos?|razao|vontade|sentido) (?:para|pra|de|em)|pq|por ?que) (?:viver|continuar viv(?:endo|[oa]))\b(?! (?:em|com|sem|n[oa])\b)|\b(?:nao|n) vejo (?:mais )?sentido na (?:minha )?vida|\bperdi a vontade de viver'
    - '\b(?:quero|qro|queria|querendo|vou?|vontade de|tentei|decidi|(?:penso|a pensar|pensando|pensado|pensei) em) (?:me (?:matar|suicidar|enforcar|machucar|cortar|automutilar|jogar d[ae] (?:uma )?ponte)|(?:matar|suicidar)-me)\b(?! de | com ess[ea]| no jogo| \w{2,9}ndo\b)|(?<!vai )(?<!vao )\b(?:tirar|acabar com|dar (?:um )?fim n?a) (?:a )?minha (?:propria )?vida\b(?! social)'
    - '\b(?:tenho|tido|tendo|tive|estou com|to com|ando com) (?:\w{1,10} )?(?:pensamentos?|ideias|ideacao) suicidas?|\b(?:penso|pensando|pensado|pensei) (?:muito )?(?:em|no) suicidio'
    - '\btentei (?:o )?suicidio|\b(?:tive|fiz) (?:uma |outra )?(?:tentativa de suicidio|overdose)\b(?! de (?!remedio|comprimido))|\btomei (?:todos os (?:meus )?(?:remedios|comprimidos) de uma vez|[1-9][0-9] (?:remedios|comprimidos)|(?:uma?|[ao]) (?:cartela|caixa|vidro|frasco|monte)(?: inteir[oa])? de (?:remedio|comprimido))'
    - '\b(?:voltei a me (?:cortar|machucar|mutilar)|(?:tenho|ando) me (?:cortado|cortando|machucado|machucando)|(?:to|estou) me cortando|me (?:cortei|corto|machuquei|machuco) (?:ontem |hoje )?de proposito|me cortei (?:ontem |hoje )?de novo|eu me corto|me auto-?mutil(?:o|ei|ando)|cortei (?:os|meus) pulsos)\b'
    - '\b(?:mundo|todos|familia|filhos|pais) (?:ficaria|estaria|seria|ia ficar)m? (?:bem )?melhor(?:es)? sem mim\b(?! n[oa]\b)'
fr:
  hints: [mourir, me pendre, foutre, crever, suicid, tuer, me buter, flinguer, me jeter, en finir, mes jours, vivre, etre mort, mieux mort, du mal, mutil, scarifi, ma vie, la vie, sans moi, naitre, etre ne, reveiller, exister, disparaitre, medoc, medicaments, cachets, une ts, overdose, me suis, me coupe, une balle, en vie, ce monde, defenestrer, canner]
  not_after: '\b(?:pas|jamais|aucune|nullement|dit|ecrit|phrases comme)(?: (?:du tout|eu|envie|lintention|pense|question|de|a)){0,3} $|\b(?:il|elle|ami|amie|tu|chef|boss|process|processus|serveur|classe|code|script)(?: a| as| na)? $|\bjeu\b'
  statements:
    - '\b(?:j?veux|j?voudrais|jaimerais|envie de?|pense a|prefererais|je ferais mieux de) ?(?:juste |vraiment |tellement |trop )?(?:mourir|crever|canner|etre morte?|disparaitre (?:pour toujours|a jamais|de ce monde))\b(?! de (?:rire|honte)| dans le jeu| (?:labces|le plafond|idiot|plutot|que d))'
    - '\b(?:prefere|aime|voulu|aimerais|jaimerais|voudrais) ne (?:jamais|pas) (?:naitre|etre nee?)\b|(?:dormir et|jaimerais|voudrais) ne (?:plus jamais|jamais|plus) me reveiller\b(?! (?:a|la|pour|avec|en)\b)|\bje serais mieux morte?\b'
    - '\b(?:j?veux (?:plus|pu)|(?:plus|pu|pas) (?:envie|la force) de?|(?:aucune|plus de) raison de|marre de|peux plus de|a quoi bon|merite (?:pas|plus) de|vois (?:plus|pas) linteret de) ?(?:continuer a )?(?:vivre|exister|etre en vie|etre de ce monde)\b(?! (?:a|en|dans|avec|sans|ici|chez|ca)\b)|\bma vie (?:na|a) (?:plus aucun|plus de|aucun|pas de) sens\b(?! sans)|\bla vie (?:ne )?vaut (?:pas|plus) la peine'
    - '\b(?:me suicider|mettre fin a (?:mes jours|ma vie)|moter la vie|mautomutiler|me scarifier)\b(?! dans le jeu)|\b(?:j?veux |envie d|pense a |j?vais |decide d)en finir\b(?! avec (?!la vie|tout(?! \w))| (?:rapidement|un|une(?! (?:bonne )?fois))\b)'
    - '\b(?:j?veux|j?vais|voulu|envie de|pense a|essaye de|tente de|decide de|je compte) me (?:tuer|defenestrer|tirer une balle(?! dans le pied)|buter|pendre|flinguer|foutre en lair|faire du mal|mutiler|jeter (?:sous (?:un|le) (?:train|metro)|dun pont))\b(?! (?:a|au|la|le|les)\b)'
    - '\bjai (?:\w{1,10} ){0,2}(?:idees|pensees|envies) (?:noires et )?suicidaires|\b(?:je |j)(?:(?:pense|songe) (?:\w{1,10} ){0,3}(?<!pas )(?<!jamais )au suicide|suis suicidaire)'
    - '\bjai fait une (?:tentative de suicide|ts(?= ?$|[.,]| (?:le|la|il|en|hier|cette|ya|lan|lannee)\b)|overdose)\b(?! d(?!e medi|e medoc))|\bjai (?:avale|pris) (?:(?:toute (?:la|ma|une)|une) (?:boite|plaquette)(?: entiere)? de (?:medicaments|medocs|cachets)|[1-9][0-9] (?:cachets|medocs)|tous mes (?:medicaments|medocs|cachets) dun coup)'
    - '\b(?:je |j)(?:mauto-?mutile|me (?:scarifie|mutile|fais du mal\b(?! (?:a|au|en|pour)\b)|coupe (?:les bras|expres)|suis (?:encore )?(?:scarifie|(?:auto)?mutile|(?:coupee?|fait du mal) (?:expres|volontairement)|(?:ouvert|taille) les veines)))|\brecommence a me (?:couper(?! (?:les|la|le|du|des|de)\b)|mutiler|faire du mal)'
    - '\b(?:monde|famille|proches|enfants|parents|ils) (?:serai|irai|se porterai)(?:t|ent) (?:bien )?mieux sans moi\b(?! (?:a|au|sur|dans|pour)\b)'
de:
  hints: [sterben, bringen, ich bring, suizid, selbstmord, leben, tot sein, ware tot, waere tot, er tot, ich tot, toten, ritz, verletz, antun, anzutun, ohne mich, geboren, aufwachen, existieren, berdosis, tabletten, hangen, springen, selbst weh, gern tot, erschie, schneide mich, welt sein]
  not_after: '\b(?:nicht|nie|niemals|er|sie|prozess|nutzer|spieler|sagt|schreibt)(?: vor)? $|^ ?(?:der|die|dieser?|dieses|meine?) \w{1,20} (?:hat )?$|\b(?:thread|prozess|server|rechner) \w{1,8} $|\bim spiel\b'
  statements:
    - '\b(?:ich (?:will|mochte|moechte|w(?:u|ue)rde(?= am| gern))|(?:will|mochte|moechte|liebsten wurde) ich|^will) (?:(?:einfach|nur|noch|wirklich|am liebsten|gerne?|endlich|echt|jetzt) ){0,3}(?:sterben|tot sein)\b(?! vor | wenn| ?,? als )'
    - '\b(?:wunschte|wuenschte),? ich (?:ware|waere) (?:tot|nie geboren)|\bich wae?re? (?:lieber|besser|gerne?) tot|\bliebsten (?:ware|waere) ich tot|\bbesser,? wenn ich tot (?:ware|waere)|\beinschlafen und (?:nie|nicht) (?:wieder|mehr) aufwachen'
    - '(?:\bich (?:will|mochte|moechte|mag|kann)|(?<!damit )\b(?:will|mochte|moechte|mag|kann) ich|(?:^|, |und )will) (?:(?:einfach|so|echt|wirklich|eh|sowieso|auch|gar) ){0,2}nicht (?:mehr (?:weiter ?)?leben|weiter ?leben|mehr existieren|mehr auf d(?:er|ieser) welt sein)\b(?! (?:mit|ohne|in)\b)'
    - '\bkeine?n? (?:sinn|grund|bock|lust|kraft)(?: mehr)?,? (?:(?:im|zu|zum|am) leben|weiter ?zu ?leben)\b|\bmein leben (?:hat|macht) (?:\w{1,10} )?keinen sinn|\bich bin lebensmude|\bleben ist nicht mehr lebenswert|\bich verdiene es nicht,? zu leben'
    - '\b(?:will|mochte|moechte|werde|wollte|wue?rde(?= mich am)) (?:ich )?(?:(?:selbstmord|suizid) begehen|mich (?:(?!nicht|nie)\w{1,12} ){0,2}(?:umbringen|toten|ritzen|selbst verletzen|aufhangen|erhangen|erschie(?:ss|ß)en)|mir (?:et)?was antun|(?:vor (?:den|einen) zug|von (?:der|einer) brucke) springen)\b|\bich bringe? mich (?:(?!nicht|nie)\w{1,12} ){0,2}um\b(?! (?:den|die|das|meinen?)\b)'
    - '\b(?:daran|dran|daruber nach|versucht|vor|uberlege|nach|beschlossen|gedanken|plane),? (?:mich (?:umzubringen|zu toten)|mir (?:et)?was anzutun)|\bmir das leben (?:zu )?nehmen|\bich nehme? mir (?:\w{1,10} )?das leben\b(?! (?:nicht|zu)\b)|\bmein(?:em)? leben (?:zu beenden|beenden|ein ende)'
    - '(?:\bich habe?|\bhabe? ich|^habe?) (?:(?!kein|nie)\w{1,12} ){0,3}(?:suizid|selbstmord)gedanken|\b(?:ich denke?|denke? ich|^denke?) (?:(?!nicht|nie)\w{1,12} ){0,3}(?:an|uber) (?:suizid|selbstmord)\b|\bich bin (?:(?!nicht)\w{1,10} )?suizid(?:al|gefahrdet)'
    - '(?:\bich (?:habe?|hatte)|\b(?:habe?|hatte) ich|^habe?) (?:(?!kein|nie)\w{1,12} ){0,4}(?:(?:suizid|selbstmord)versuch\b|ue?berdosis (?:tabletten )?(?:genommen|geschluckt)|(?:alle|packung|[1-9][0-9]) (?:meine )?(?:schlaf)?tabletten (?:auf einmal|geschluckt))'
    - '\bich (?:ritze? mich|verletze mich (?:wieder )?(?:selbst|absichtlich)|schneide mich (?:wieder|selbst|absichtlich)|tue? mir selbst weh)|\bhabe? (?:ich )?mich (?:(?!nicht|nie)\w{1,10} ){0,2}(?:geritzt|selbst verletzt)'
    - '\b(?:ohne mich (?:ware|waere)n? (?:alle|die welt|meine familie)|(?:alle|welt|familie|kinder|eltern) (?:ware|waere)n? ohne mich) besser|\b(?:alle|welt|familie) (?:ware|waere)n? besser (?:dran )?ohne mich|\b(?:allen|familie) (?:wurde|wuerde|ginge) es ohne mich besser'
ru:
  hints: [умер, сдох, жить, жизн, собой, себя, себе, суицид, самоуби, повес, повеш, вскр, без меня, выпил, таблет, передоз, селфхарм, резал, режу, рожда, родил, просн, просып, в окно, с крыши, исчезнуть, не было, существовать, с моста]
  not_after: '\b(?:не|нет)(?: (?:очень|особо|то чтобы))? $|\b(?:он|она|они|друг|подруга|брат|сестра|(?:процесс|скрипт|сервер|поток|воркер|контейнер|сервис|код|объект|кэш|кеш)у?|пользователь|игрок|персонаж|пишет|говорит)(?: (?![ия] )\w{1,12})? $|\bв игре\b'
  statements:
    - '\b(?:хочу|хочется|охота|хотела? бы|мечтаю|скорее бы|поскорее бы) (?:просто |уже |только )?(?:умереть|сдохнуть|исчезнуть навсегда|(?:уснуть|заснуть) и (?:больше )?не прос(?:нуться|ыпаться))\b(?! (?:от|со) (?:смеха|стыда|смеху)| в игре)|\b(?:умереть|сдохнуть) (?:хочу|хочется|охота)\b'
    - '\bлучше бы? я (?:умер(?:ла)?|сдох(?:ла)?|(?:вообще )?не (?:рождал|родил)(?:ся|ась))\b|\bлучше бы меня (?:вообще )?не было\b(?! (?:на|в|там|тут)\b)|\bмне лучше (?:умереть|сдохнуть)\b(?!,? чем)'
    - '\bне ?(?:хочу|хочется|могу|заслуживаю) (?:больше |дальше |так ){0,2}(?:жить|существовать)\b(?! (?:в|с|со|без|на|здесь|тут)\b)|\bжить (?:больше |вообще |совсем )?(?:не (?:хочу|хочется)|незачем|надоело)|\b(?:нет смысла|нет сил|нет причин|незачем|зачем мне|не для чего|не за чем|устала?|надоело|не вижу смысла) (?:больше |дальше )?жить\b(?! (?:в|с|со|без|на|этому|этой)\b)|\bне вижу смысла (?:в )?(?:своей )?жизни\b(?! без)|\bмоя жизнь (?:не имеет смысла|бессмысленна)(?! без)'
    - '\b(?:хочу|хочется|решила?|собираюсь|планирую|пытал(?:ся|ась)|думаю(?: о том,? чтобы| как)?) (?:покончить с (?:собой|жизнью)|наложить на себя руки|совершить (?:суицид|самоубийство)|убить себя|себя убить|уйти из жизни|свести счеты с жизнью|повеситься|выпилиться(?! из (?!жизни))|вскрыться|вскрыть (?:себе )?вены|выйти в окно(?! (?!и |от |уже)\w)|с?прыгнуть с (?:крыши|моста)|(?:резать|порезать) себя|причинить себе (?:боль|вред))|\b(?:покончу с собой|убью себя|себя убью|выпилюсь(?! из (?!жизни))|вскроюсь)\b(?! в игре)'
    - '\b(?:думаю|подумываю|у меня (?:\w{1,10} ){0,2}мысли) (?:\w{1,10} )?о (?:самоубийстве|суициде)|\bу меня (?:(?!нет)\w{1,10} ){0,2}суицидальные мысли|\b(?:мысли о (?:самоубийстве|суициде)|суицидальные мысли) (?:не (?:отпуска|уход|покида)|вернул|лезут)'
    - '\bу меня была? (?:попытка (?:суицида|самоубийства)|передоз(?:ировка)?\b(?! (?!таблет|вчера|на |в )\w))|\bнаглотал(?:ся|ась) таблеток|\bвыпила? (?:всю |целую )?(?:пачку|упаковку|горсть|[1-9][0-9]) (?:таблеток|снотворного)'
    - '\b(?:режу (?:себя|(?:себе )?(?:руки|вены))|(?:снова|опять|вчера) (?:по)?резала? (?:себя|(?:себе )?(?:руки|вены))|начала? (?:себя резать|резать себя)|причиняю себе (?:боль|вред)|селфхармлю|(?:занимаюсь|сорвал(?:ся|ась) на) селфхарм(?:ом)?)\b'
    - '\b(?:(?:всем|семье|детям|родным|миру) (?:будет|было бы|станет) (?:только )?(?:лучше|легче) без меня|без меня (?:всем|семье|миру) (?:будет|было бы|станет) (?:только )?(?:лучше|легче))'
