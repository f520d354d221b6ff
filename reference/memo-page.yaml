# The memo page's own words. They are model-written, in every language. {} stands for a name, a number or a phrase.
en:
  title: Emotional memo
  day: "{day} {month} {year}"
  months: January February March April May June July August September October November December
  headline_both: Good moments, and hurts that have healed
  headline_easing: Good moments, and healing under way
  headline_good: There is good here worth keeping
  headline_healed: Some of what hurt has healed
  headline_healing: Healing has begun
  headline_kept: What you felt is kept with care
  headline_empty: A notebook with room in it
  now: Where things stand
  hero: Good, healed or healing
  eased: "{} of them eased in the last 30 days."
  settled: “{}” kept coming up, and each of those moments has healed.
  beginning: Putting a feeling into words is a beginning.
  room: When something matters, it can be kept here.
  legend: A diamond is a good moment. A line is solid while a hurt is tender, dotted while it heals, and closed with a ring.
  own_page: "This page is for {0} alone: their own entries, private ones too, and any that {1} has shared."
  both_page: This page holds only what you have both shared, so you can read it side by side.
  good: Good moments
  healed: Healed
  healing: Healing
  active: Still tender
  patterns: What keeps coming up
  about: about {}
  reflecting: a reflection
  private: private
  reminders: reminders only
  shared: shared
  needed: Needed
  met: What it gave
  triggers: Set off by
  weight: Weight
  weights: Light, Noticeable, Heavy, Very heavy, Overwhelming
  reply: "{} replied"
  request: A request to delete this waits for its author.
  earlier: These are the latest. An export also holds the {} before them.
  more: And {} more.
  trigger: Trigger
  emotion: Feeling
  at_rest: at rest
  tally: "{0} in all, {1} open"
  closing: A record of what mattered, and never a score.
  support: If things feel heavy, {0} lists people to talk to. If you are ever afraid of a partner, {1} lists specialists.
es:
  title: Cuaderno de emociones
  day: "{day} de {month} de {year}"
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  headline_both: Buenos momentos, y heridas que han sanado
  headline_easing: Buenos momentos, y heridas que van sanando
  headline_good: Aquí hay cosas buenas que guardar
  headline_healed: Parte de lo que dolía ha sanado
  headline_healing: Algo empieza a sanar
  headline_kept: Lo sentido, guardado con cuidado
  headline_empty: Un cuaderno con sitio libre
  now: Cómo están las cosas
  hero: Buenos, sanados o sanando
  eased: "Momentos aliviados en los últimos 30 días: {}."
  settled: «{}» se repetía, y todos esos momentos han sanado.
  beginning: Poner palabras a lo que se siente ya es un comienzo.
  room: Cuando algo importe, se puede guardar aquí.
  legend: Un rombo es un buen momento. La línea es continua mientras duele, punteada mientras sana, y se cierra con un anillo.
  own_page: "Esta página es solo para {0}: sus entradas, también las privadas, y las que {1} ha compartido."
  both_page: Esta página solo contiene lo compartido, para leerla en pareja.
  good: Buenos momentos
  healed: Sanado
  healing: Sanando
  active: Aún sensible
  patterns: Lo que se repite
  about: sobre {}
  reflecting: una reflexión
  private: privado
  reminders: solo recordatorios
  shared: compartido
  needed: Necesitaba
  met: Lo que dio
  triggers: Lo provocó
  weight: Peso
  weights: Leve, Notable, Pesado, Muy pesado, Abrumador
  reply: "{} respondió"
  request: Hay una petición de borrado pendiente.
  earlier: "Estas son las últimas. Anteriores, en una exportación: {}."
  more: Y {} más.
  trigger: Desencadenante
  emotion: Sentimiento
  at_rest: en calma
  tally: "{0} en total, {1} sin cerrar"
  closing: Un recuerdo de lo que importó, nunca un marcador.
  support: Si todo pesa demasiado, en {0} hay con quién hablar. Si alguna vez temes a tu pareja, en {1} hay especialistas.
fr:
  title: Carnet d’émotions
  day: "{day} {month} {year}"
  months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  headline_both: De bons moments, et des blessures guéries
  headline_easing: De bons moments, et une guérison en cours
  headline_good: Il y a ici du bon à garder
  headline_healed: Une part de ce qui blessait a guéri
  headline_healing: La guérison a commencé
  headline_kept: Vos ressentis, gardés avec soin
  headline_empty: Un carnet où il reste de la place
  now: Où en sont les choses
  hero: Bons, guéris ou en chemin
  eased: "Moments apaisés ces 30 derniers jours : {}."
  settled: « {} » revenait souvent, et chacun de ces moments a guéri.
  beginning: Mettre des mots sur un sentiment, c’est un début.
  room: Ce qui compte peut être gardé ici.
  legend: Un losange est un bon moment. Le trait est plein tant que c’est sensible, pointillé pendant la guérison, puis fermé par un anneau.
  own_page: "Cette page est réservée à {0} : ses entrées, même privées, et celles partagées par {1}."
  both_page: Cette page ne contient que ce que vous avez partagé, pour la lire à deux.
  good: Bons moments
  healed: Guéri
  healing: En guérison
  active: Encore sensible
  patterns: Ce qui revient
  about: "au sujet de {}"
  reflecting: une réflexion
  private: privé
  reminders: rappels seulement
  shared: partagé
  needed: Besoin
  met: Ce que cela a apporté
  triggers: Déclencheur
  weight: Poids
  weights: Léger, Sensible, Lourd, Très lourd, Écrasant
  reply: "{} a répondu"
  request: Une demande de suppression est en attente.
  earlier: "Voici les plus récentes. Plus anciennes, dans un export : {}."
  more: Et {} de plus.
  trigger: Déclencheur
  emotion: Sentiment
  at_rest: apaisé
  tally: "{0} en tout, {1} en cours"
  closing: La trace de ce qui a compté, jamais un score.
  support: Si tout pèse trop, {0} indique à qui parler. Si votre partenaire vous fait peur, {1} indique des spécialistes.
de:
  title: Gefühlsnotizbuch
  day: "{day}. {month} {year}"
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  headline_both: Schöne Momente und verheilte Wunden
  headline_easing: Schöne Momente, und manches heilt
  headline_good: Hier ist Gutes, das bleiben soll
  headline_healed: Manches, was wehtat, ist verheilt
  headline_healing: Die Heilung hat begonnen
  headline_kept: Gefühltes, sorgsam aufbewahrt
  headline_empty: Ein Notizbuch mit viel Platz
  now: Wie es steht
  hero: Schön, verheilt oder heilend
  eased: "In den letzten 30 Tagen leichter geworden: {}."
  settled: „{}“ kam immer wieder vor, und all diese Momente sind verheilt.
  beginning: Ein Gefühl in Worte zu fassen ist ein Anfang.
  room: Was wichtig ist, hat hier Platz.
  legend: Eine Raute ist ein schöner Moment. Die Linie ist durchgezogen, solange es wehtut, gepunktet, während es heilt, und endet mit einem Ring.
  own_page: "Diese Seite ist nur für {0}: die eigenen Einträge, auch private, und was {1} geteilt hat."
  both_page: Diese Seite enthält nur, was ihr geteilt habt. Ihr könnt sie gemeinsam lesen.
  good: Schöne Momente
  healed: Verheilt
  healing: Am Heilen
  active: Noch wund
  patterns: Was wiederkehrt
  about: über {}
  reflecting: ein eigener Gedanke
  private: privat
  reminders: nur Erinnerungen
  shared: geteilt
  needed: Bedürfnis
  met: Was es gab
  triggers: Auslöser
  weight: Gewicht
  weights: Leicht, Spürbar, Schwer, Sehr schwer, Überwältigend
  reply: "{} hat geantwortet"
  request: Eine Bitte um Löschung ist offen.
  earlier: "Das sind die neuesten. Ältere in einem Export: {}."
  more: Und {} mehr.
  trigger: Auslöser
  emotion: Gefühl
  at_rest: zur Ruhe gekommen
  tally: "{0} insgesamt, {1} offen"
  closing: Eine Erinnerung an das, was zählte, und nie ein Punktestand.
  support: Wenn alles schwer wird, nennt {0} Menschen zum Reden. Bei Angst in der Partnerschaft nennt {1} Fachstellen.
pt:
  title: Caderno de emoções
  day: "{day} de {month} de {year}"
  months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
  headline_both: Bons momentos, e mágoas que sararam
  headline_easing: Bons momentos, e mágoas a caminho de sarar
  headline_good: Há coisas boas para guardar aqui
  headline_healed: Parte do que doía já sarou
  headline_healing: Algo começou a sarar
  headline_kept: O que foi sentido, guardado com cuidado
  headline_empty: Um caderno com espaço livre
  now: Como estão as coisas
  hero: Bons, sarados ou sarando
  eased: "Momentos aliviados nos últimos 30 dias: {}."
  settled: “{}” se repetia, e todos esses momentos sararam.
  beginning: Pôr um sentimento em palavras já é um começo.
  room: Quando algo importar, pode ficar guardado aqui.
  legend: Um losango é um bom momento. A linha é contínua enquanto dói, pontilhada enquanto sara, e fecha com um anel.
  own_page: "Esta página é só para {0}: as suas entradas, mesmo as privadas, e as que {1} compartilhou."
  both_page: Esta página só tem o que vocês compartilharam, para ler a dois.
  good: Bons momentos
  healed: Sarado
  healing: Sarando
  active: Ainda sensível
  patterns: O que se repete
  about: sobre {}
  reflecting: uma reflexão
  private: privado
  reminders: só lembretes
  shared: compartilhado
  needed: Precisava
  met: O que trouxe
  triggers: Gatilho
  weight: Peso
  weights: Leve, Perceptível, Pesado, Muito pesado, Avassalador
  reply: "{} respondeu"
  request: Há um pedido de exclusão pendente.
  earlier: "Estas são as mais recentes. Anteriores, numa exportação: {}."
  more: E mais {}.
  trigger: Gatilho
  emotion: Sentimento
  at_rest: em paz
  tally: "{0} ao todo, {1} em aberto"
  closing: Um registro do que importou, nunca um placar.
  support: Se tudo pesar demais, {0} indica com quem falar. Se tiver medo de quem está com você, {1} indica especialistas.
zh:
  title: 情绪备忘录
  day: "{year}年{month}月{day}日"
  months: 1 2 3 4 5 6 7 8 9 10 11 12
  headline_both: 有美好的时刻，也有愈合的伤
  headline_easing: 有美好的时刻，伤也在愈合
  headline_good: 这里有值得珍藏的美好
  headline_healed: 有些伤已经愈合
  headline_healing: 愈合已经开始
  headline_kept: 每份感受，都被好好收着
  headline_empty: 一本还留着空白的本子
  now: 近况
  hero: 美好、已愈合或愈合中
  eased: 最近 30 天里，有 {} 件事缓和了。
  settled: “{}”曾反复出现，如今都已愈合。
  beginning: 把感受说出来，就是开始。
  room: 重要的事，可以记在这里。
  legend: 菱形是美好的时刻。实线表示还在疼，虚线表示正在愈合，圆环表示已经愈合。
  own_page: 这一页只给{0}看：包括自己的私密记录，以及{1}分享的内容。
  both_page: 这一页只有你们分享过的内容，可以一起看。
  good: 美好时刻
  healed: 已愈合
  healing: 愈合中
  active: 还在疼
  patterns: 反复出现的事
  about: 关于{}
  reflecting: 自己的思考
  private: 私密
  reminders: 仅用于提醒
  shared: 已分享
  needed: 需要
  met: 带来了
  triggers: 起因
  weight: 分量
  weights: 轻微, 明显, 沉重, 很沉重, 难以承受
  reply: "{}的回复"
  request: 有一个删除请求在等作者决定。
  earlier: 这些是最近的记录。导出的文件里还有更早的 {} 条。
  more: 还有 {} 个。
  trigger: 起因
  emotion: 感受
  at_rest: 已平息
  tally: 共 {0} 条，{1} 条未愈合
  closing: 记下在意的事，从不计分。
  support: 如果觉得撑不住，可以在 {0} 找人聊聊。如果你害怕伴侣，可以在 {1} 找到专业帮助。
