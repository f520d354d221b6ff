"""Invented, model-written pairs, written after the memo's matching was tuned. Never tune on them."""
# ruff: noqa: E501

COUPLES = [
    """
I was crying about my grandad and she was checking the football scores on her phone | phone while I'm talking | lonely, hurt
Tried to tell her about the interview but her eyes never left the laptop | not looking up from the screen | unheard, sad

She booked us a fortnight in Crete and told me afterwards | decisions made without me | sidelined, angry
She agreed that her nephew could live with us before we'd discussed it | not being consulted | powerless, annoyed

I scrubbed the bathroom again while she lay on the sofa | unequal chores | resentful, tired
The bins overflowed all week because I stopped doing them | housework falls on me | frustrated, worn out

She stayed at the office until ten on the night we'd kept free | work comes first | lonely, unimportant
She answered her boss all through our Saturday | always working | neglected, sad

She pinched my stomach and said I'd been enjoying the biscuits | comments on my body | ashamed, hurt
She asked if I really wanted seconds, with that look | remarks about my weight | self-conscious, small

She brought up the time I lost the deposit, six years ago | dragging up the past | guilty, hopeless
Every row ends with what I did in 2019 | old mistakes thrown at me | ashamed, weary

She tailgated a lorry and laughed when I asked her to slow down | fast driving | anxious, dismissed
Ninety on the motorway in the rain with me gripping the seat | speeding | tense, ignored

I wanted a hug after a bad shift and got a five-point plan | advice when I want comfort | misunderstood, alone
Told her about my row with Jo and she explained how I should have handled it | trying to fix instead of listening | frustrated, unheard

She was dancing very close to a man from her course | flirting with others | jealous, insecure
She spent the wedding giggling with the best man, hand on his arm | flirtatious behaviour | jealous, embarrassed

We spend every Christmas with her parents and never mine | her family always first | sad, resentful
She says there's no time to visit my dad but we see hers weekly | my family gets less time | hurt, guilty

I found a credit card statement for debt I knew nothing about | secret debt | betrayed, anxious
It turns out she took a loan last spring and hid the letters | hiding money problems | shocked, deceived

She puts the big light on at five while I'm sleeping | being woken early | exhausted, irritated
Her alarm went off six times and she snoozed each one | disturbed sleep | tired, angry

She promised to walk Biscuit and I do it every morning | dog care left to me | resentful, used
I took the dog to the vet alone again | looking after the dog by myself | tired, let down

She made a face when I said I was going to church | my faith being sneered at | judged, lonely
She called my praying superstition | disrespect for my religion | hurt, belittled

She introduced me as her friend at the gallery | not acknowledged as her partner | hidden, hurt
Her colleagues still don't know that I exist | kept a secret | ashamed, insecure

I sat in the restaurant by myself for half an hour | her lateness | embarrassed, unimportant
We missed the first act because she wasn't ready | never on time | stressed, annoyed
""",
    """
He walked out in the middle of the argument and stayed in the garage | walking away from conflict | abandoned, anxious
Three days of one-word answers since Tuesday | cold shoulder | lonely, tense

I'm the one who knows when the jabs are due and what size shoes they take | mental load | overwhelmed, alone
He asked me to just write him a list, as if making the list weren't the job | having to organise everything | exhausted, resentful

He yelled when I dropped the jar | being shouted at | shaken, small
He lost his temper over the sat nav and got really loud | raised voice | upset, anxious

He laughed at how I said quinoa, in front of the waiter | being mocked | stupid, embarrassed
At the quiz he made a crack about me never having read a book | making fun of me | humiliated, hurt

I got the promotion and he said cool and went on eating | my success not celebrated | deflated, unseen
I finished the half marathon and he didn't say well done | no recognition of my achievements | sad, unappreciated

He did nothing for Valentine's although I'd said it mattered | special days ignored | disappointed, unloved
For my fortieth he got a card from the petrol station | no thought put into my birthday | hurt, unimportant

He told his mates what I'd said in bed | oversharing about us | exposed, betrayed
His sister asked about my miscarriage, which I had told no one else | telling others my private business | angry, exposed

He never starts anything, it's always me who reaches out for sex | always having to initiate | undesirable, sad
I put on something nice and he said he was tired | no intimacy | rejected, embarrassed

He'd said two pints and came home unable to stand | drinking too much | worried, let down
Sunday was lost to his hangover again | his drinking | disappointed, lonely

He goes silent whenever I mention trying for a baby | won't talk about having children | anxious, sad
He said maybe next year about kids, for the third year | putting off starting a family | hopeless, scared

He said it's just hormones when I told him I was unhappy | feelings dismissed | invalidated, angry
He rolled his eyes and told me to calm down | not taken seriously | belittled, frustrated

He planned a ski trip with his friends and didn't think to invite me | being left out | excluded, sad
They all went for a curry and I saw it in the photos | not included with his friends | lonely, hurt

He pulled out of my cousin's engagement party an hour before | last-minute cancelling | let down, embarrassed
Our picnic got bumped again for five-a-side | plans dropped | disappointed, unimportant

He came to none of my physio appointments after the operation | no support with my health | alone, hurt
My back went and he asked who was making dinner | no sympathy when I'm in pain | uncared for, sad

He smokes in the flat when I'm out and thinks I can't tell | smoking indoors | disrespected, annoyed
The curtains stink of cigarettes again | smoke in the house | angry, ignored

He ate the leftovers I had saved and labelled | eating my food | irritated, overlooked
The last of my good chocolate was gone from the cupboard | finishing my snacks | annoyed, disregarded
""",
    """
They corrected my grammar halfway through my apology | nitpicking | small, frustrated
I folded the towels and they refolded every one | nothing I do is right; criticism | inadequate, irritated

I got as far as the second sentence before they jumped in | being cut off | unheard, annoyed
At the bank they answered every question that was put to me | speaking over me | invisible, angry

They didn't let me know they'd landed | no text to say they're safe | worried, forgotten
Rang four times and heard nothing back until the next day | unanswered calls | anxious, unimportant

They reminded me who pays the rent | income held against me | ashamed, small
They said I could have a say when I earn as much | earning less | humiliated, angry

They said sorry you feel that way | non-apology | dismissed, angry
They broke my mug and explained why it was my fault for leaving it there | never admitting fault | frustrated, unheard

Their ex still has a key and drops by | boundaries with the ex | insecure, uneasy
They keep a box of photos of their ex by the bed | still attached to their ex | jealous, sad

We haven't had an evening for just us since March | no quality time | disconnected, lonely
We pass in the hall like lodgers | no time together | distant, sad

They sulked when I wanted a Saturday on my own | guilt for wanting space | trapped, guilty
I can't have a bath without them chatting through the door | never any time alone | smothered, irritable

They read my journal when I left it on the bed | invading my privacy | exposed, angry
A letter addressed to me had been opened | snooping | violated, uneasy

I told Mia no tablet and they handed it over | undermining my parenting | angry, alone
They get to be the fun one while I enforce homework | being the only strict parent | resentful, tired

They said why can't you be easy-going like Priya | compared to other people | inadequate, hurt
They pointed out how Sam's partner runs every morning | unfavourable comparisons | ashamed, not enough

They said the dentist's was fine but they'd never gone | small lies | confused, betrayed
They swore they had posted the form and it was in their bag | not telling the truth | angry, suspicious

I cooked for six hours for their guests and got no thanks | unappreciated effort | invisible, tired
I sorted their whole tax return and they didn't acknowledge it | being taken for granted | used, sad

They want to move to Leeds and act as if it's settled | pressure to relocate | anxious, cornered
More Leeds house listings in my inbox this morning | pushing to move city | pressured, unheard

They play the drums when I'm on a call | noise at home | stressed, disregarded
Music blaring while I was trying to study | too much noise | irritated, ignored

Their father called me a gold digger and they laughed along | not standing up for me | betrayed, alone
Their aunt was rude about my job and they let it go | not defending me to their family | unsupported, hurt
""",
    """
Elle a oublié mon anniversaire | anniversaire oublié | triste, blessé
Pas un mot pour notre anniversaire de mariage | oublier les anniversaires | déçu, triste

Elle m'a coupé la parole devant ses collègues | couper la parole | humilié, agacé
Je n'ai pas pu finir ma phrase | elle me coupe la parole | frustré, ignoré

J'ai encore fait toute la vaisselle | tâches ménagères | fatigué, en colère
Le linge et le ménage, c'est toujours moi | le ménage | épuisé, seul

Cancelou o nosso jantar em cima da hora | planos cancelados | desiludida, triste
Desmarcou a viagem outra vez | cancelar os planos | magoada, zangada

Non mi ha risposto per tutto il giorno | messaggi senza risposta | ansiosa, sola
Ha letto il messaggio e basta | non risponde ai messaggi | ignorata, triste

Sie hat mich wegen einer Kleinigkeit angeschrien | Schreien | erschrocken, verletzt
Im Auto wurde sie wieder laut | wenn sie schreit | traurig, klein

Она опоздала на час и не предупредила | опоздания | обида, злость
Снова ждал её у театра | она опаздывает | раздражение, обида

Она сравнила меня с мужем подруги | сравнение с другими | стыд, обида
Опять слушал, какой молодец Олег | сравнивает меня с другими | злость, неуверенность

吵架以后她三天不跟我说话 | 冷战 | 焦虑, 孤独
她又不理我了，一句话也不说 | 冷战不沟通 | 难过, 无助

她没商量就借钱给弟弟 | 借钱不商量 | 生气, 不安
她又瞒着我给家里转了钱 | 花钱不商量 | 失望, 生气

話している間ずっとスマホを見ていた | 会話中のスマホ | 寂しい, 悲しい
デート中もスマホばかりだった | スマホをいじる | 寂しい, 虚しい

친구들 앞에서 나를 놀렸다 | 친구 앞에서 놀림 | 창피함, 속상함
모임에서 또 내 실수를 농담으로 말했다 | 사람들 앞에서 놀리기 | 창피함, 화남

Yine bütün hafta sonu çalıştı | hep çalışması | yalnız, üzgün
Tatilde bile bilgisayarını açıp çalışıyordu | sürekli çalışmak | kırgın, yalnız

उसने मेरी माँ के बारे में बुरा कहा | माँ का अपमान | दुखी, गुस्सा
फिर से मेरी माँ का मज़ाक उड़ाया | माँ की बेइज़्ज़ती | आहत, गुस्सा

كذب علي بشأن مكان وجوده | الكذب | حزينة, غاضبة
اكتشفت أنه لم يقل الحقيقة | كذب متكرر | مخذولة, غاضبة

Se fue de fiesta y volvió borracho | beber demasiado | preocupada, sola
Otra noche bebiendo hasta las cuatro | que beba tanto | enfadada, preocupada
""",
]
