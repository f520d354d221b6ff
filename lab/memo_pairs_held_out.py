"""Invented, model-written pairs, written after the memo's matching was tuned. Never tune on them."""

COUPLES = [
    """
We went for a walk and she had one earbud in the entire way | half present; podcasts | lonely, unimportant
At the cafe she photographed the cake and then disappeared into her phone | phone on our outings | ignored, sad

She enrolled Max in a different school and I learned it from the newsletter | left out of decisions | sidelined, angry
She told the builder to go ahead with the extension while I was away | deciding for both of us | powerless, annoyed

I have cleaned the hob every night this month | cleaning is always my job | resentful, tired
She stepped over the basket of washing on the stairs for four days | leaving chores undone | irritated, unappreciated

Another three parcels arrived the week we agreed to cut back | overspending | anxious, frustrated
The card was declined at the till because she'd emptied the account | blowing the budget | embarrassed, worried

We got to my own leaving do fifty minutes after it began | making us late | embarrassed, stressed
I sat in the car with the engine running while she changed again | waiting for her | irritated, unimportant

Her dad calls me the lodger and she smiles | she lets her father insult me | humiliated, alone
Her father asked when I'd get a proper job and she passed the potatoes | no support with her dad | hurt, unsupported

She did my walk for her sisters and they cried laughing | being ridiculed | ashamed, hurt
She read my poem aloud in a silly voice | mocking me | humiliated, small

She goes to bed without a word when she's cross | the silent treatment | anxious, lonely
She has been answering me through the children since Monday | not speaking to me | hurt, tense

She said I was making a mountain out of a molehill | my concerns waved away | dismissed, frustrated
She said here we go again when I began to cry | treating my feelings as drama | invalidated, ashamed

She offers her cheek when I go to kiss her | no kisses | unwanted, sad
It has been five months and she always has a reason | our sex life | rejected, lonely

She goes climbing with her ex-husband every Thursday | time with her ex | jealous, insecure
She still has his surname on her email and rings him first with news | the ex-husband | second best, anxious

She said she'd be at my first reading and went for drinks instead | not showing up | let down, hurt
She backed out of the hike on the morning | cancelling at short notice | disappointed, annoyed

I said I was low and she asked whether I'd tried yoga | quick fixes | misunderstood, lonely
She started drafting my resignation letter when I only wanted sympathy | problem-solving at me | unheard, irritated

She rearranged my workshop and now I can't find a thing | moving my stuff | invaded, annoyed
She lent my drill to next door | taking my things without asking | disrespected, cross

She leaves the front door unlocked overnight | not locking up | anxious, irritated
Came down to find the back door wide open again | doors left open | uneasy, unheard

She said men my age usually have more hair | digs about ageing | self-conscious, hurt
She pointed at my belly in the holiday photos | remarks on my appearance | ashamed, insecure
""",
    """
I explained the whole thing and he said sorry, what | tuning me out | invisible, frustrated
He nodded along and then asked the exact thing I had just told him | never listens | unheard, sad

He answers for me when the doctor asks a question | talking over me | silenced, annoyed
I began three times and he barrelled on each time | constant interruptions | frustrated, small

He tasted the soup and listed what it lacked | finding fault | deflated, inadequate
He had notes on my parking, my emails and my laugh | always criticising | worn down, hurt

He took a work call during our daughter's nativity | work over family | angry, disappointed
He has volunteered for weekend shifts until June | never home because of his job | lonely, resentful

He bellowed at me because the wifi dropped | shouting over small things | shaken, angry
He bit my head off when I asked about lunch | snapping | hurt, wary

He told his brother about my antidepressants | betraying a confidence | exposed, angry
The whole five-a-side team knows I failed probation | gossiping about me | humiliated, betrayed

He said the bonus hadn't come, and it had | lying to me | betrayed, confused
He deleted the thread and said there had never been one | covering things up | suspicious, anxious

He had no idea that it was the day my results came | forgets things I tell him | unimportant, hurt
He forgot the one thing I asked him to pick up, my prescription | forgetfulness | let down, frustrated

He had four cans before the kids were in bed | daily drinking | worried, sad
I found empties behind the paint tins | his alcohol habit | scared, disappointed

I hosted his whole department and he thanked the caterer | no credit for what I do | unappreciated, bitter
Fresh sheets, full fridge, and he thinks it happens by magic | my work at home goes unnoticed | invisible, tired

He hovers outside the door when I'm on the phone to Bea | no space of my own | smothered, irritated
He was hurt that I wanted to go to the exhibition by myself | can't do things independently | guilty, trapped

He says a wedding is just a piece of paper | doesn't want to marry | sad, insecure
Another friend got engaged and he said rather them than me | avoiding marriage | unwanted, hurt

He said his mum managed four children without complaining | being compared with his mother | inadequate, angry
He remarked that Jess next door is back in shape already | comparing me | ashamed, hurt

He bought flowers instead of saying what he'd done | no real apology | unheard, frustrated
He said well if you hadn't wound me up | not taking responsibility | blamed, angry

He won't learn any Tagalog or try my mother's cooking | no interest in my culture | lonely, unseen
He called our New Year customs weird | dismissing my heritage | hurt, ashamed

He got a second cat though I'm allergic | my allergy ignored | uncared for, angry
The cats are on our bed again and I can't breathe | cats in the bedroom | disregarded, tired
""",
    """
I sent a long message about how I felt and got a thumbs up | curt replies | foolish, dismissed
Two blue ticks since yesterday lunchtime | left on read | anxious, unimportant

I planned the move, the van, the change of address, all of it | organising everything myself | overwhelmed, alone
They asked what's the plan for their own mother's visit | I'm the only planner | exhausted, resentful

They quoted something I said in anger three summers ago | bringing up old things | guilty, weary
Apparently we are still not over the Cornwall incident | never letting the past go | hopeless, frustrated

They watch things in bed at full brightness until two | keeping me awake | tired, irritated
They crashed in at one and put the radio on | waking me up | exhausted, angry

They promised Ivy a pony lesson right after I'd grounded her | undermining me as a parent | angry, undermined
They mouthed ignore him to Ivy behind me | siding with our daughter | betrayed, alone

I had a temperature of 39 and they went to pilates | no care when I'm sick | abandoned, sad
After the wisdom teeth I took the bus home | not there for my surgery | alone, hurt

They booked a table for six with our friends and I wasn't told | excluded from plans with friends | left out, hurt
There is a group chat with all our friends but me | being left out of the group | excluded, embarrassed

They re-gifted me a candle that I had given their aunt | careless presents | unloved, insulted
I booked my own birthday dinner and bought my own cake | no fuss made of my birthday | sad, unimportant

They raced a van off the lights with Ivy in the back | aggressive driving | frightened, furious
They leaned on the horn and chased a cyclist down the road | road rage | anxious, ashamed

We have not been out as a pair since the baby | no date nights | distant, sad
Every free evening has other people in it | never just the two of us | lonely, neglected

They unlocked my tablet to see what I'd been searching | snooping | violated, angry
They knew something I had only written in my notebook | reading my private things | exposed, uneasy

They keep saying we'd be happier in Canada | pressure to emigrate | torn, anxious
They applied for a post in Toronto | wanting to move abroad | scared, cornered

They vape in the car with the windows up | vaping around me | annoyed, disrespected
Mango fog all through the living room | the vape | irritated, ignored

They said I should be over losing Dad by now | rushing my grief | hurt, alone
They sighed when I got out his old jumper | impatience with my mourning | ashamed, lonely

They call my band a midlife crisis | belittling my music | small, hurt
They left our first gig after two songs | no support for the band | disappointed, unimportant

They pick holidays by what they like and I tag along | always their choice of holiday | overlooked, resentful
Skiing again, though I've said I hate the cold | trips planned around them | unheard, annoyed
""",
    """
No lavó los platos en toda la semana | tareas de casa | cansada, enfadada
Me tocó otra vez limpiar todo | las tareas siempre para mí | agotada, resentida

Me mintió sobre dónde había estado | mentiras | traicionada, ansiosa
Descubrí que no era verdad lo del trabajo | que me mienta | dolida, desconfiada

Il a annulé notre week-end | annulations | déçue, triste
Il a décommandé le restaurant à midi | il annule toujours | déçue, agacée

Il regarde sa tablette pendant que je parle | les écrans | invisible, seule
Tout le repas devant son écran | écran à table | ignorée, seule

Sie hat unseren Jahrestag vergessen | vergessener Jahrestag | traurig, verletzt
An meinen Geburtstag hat sie nicht gedacht | sie vergisst wichtige Tage | enttäuscht, traurig

Sie unterbricht mich ständig | Unterbrechungen | genervt, klein
Ich kam beim Essen nicht zu Wort | unterbrochen werden | frustriert, genervt

È arrivato con un'ora di ritardo | ritardi | arrabbiata, trascurata
L'ho aspettato sotto la pioggia | sempre in ritardo | delusa, arrabbiata

Ela gritou comigo na frente dos vizinhos | gritos | envergonhado, magoado
Perdeu a paciência por causa das chaves | quando ela grita | magoado, nervoso

Hij werkt elk weekend | altijd werken | eenzaam, verdrietig
Weer tot tien uur op kantoor | zijn werk gaat voor | alleen, verdrietig

Она раскритиковала мой ужин | постоянная критика | обида, усталость
Ей опять не понравилось, как я убрал | критикует всё | раздражение, обида

Она флиртовала с коллегой | флирт с другими | ревность, тревога
Весь вечер строила глазки официанту | флиртует при мне | ревность, стыд

Він знову напився на весіллі | алкоголь | сором, тривога
Прийшов п'яний серед ночі | зловживання алкоголем | тривога, злість

他在朋友面前笑我胖 | 当众取笑 | 丢脸, 伤心
聚会上他又拿我开玩笑 | 被他取笑 | 尴尬, 伤心

育児を全部私に任せている | ワンオペ育児 | 疲れた, 孤独
夜泣きでも起きてくれなかった | 育児に協力しない | 怒り, 疲れた

상의 없이 차를 샀다 | 상의 없는 지출 | 화남, 불안
또 비싼 카메라를 몰래 주문했다 | 큰 지출 | 배신감, 불안

เขาไม่ตอบข้อความทั้งวัน | ไม่ตอบข้อความ | กังวล, เหงา
ส่งไลน์ไปแล้วเขาเงียบ | อ่านแล้วไม่ตอบ | น้อยใจ, เหงา
""",
]
