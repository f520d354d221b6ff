"""Invented, model-written pairs for tuning the memo's matching. Each line is `event | triggers | emotions`."""
# ruff: noqa: E501

COUPLES = [
    """
I was telling him about my day and he kept scrolling | phone during conversation | lonely, unimportant
We finally sat down to eat and he watched videos the whole meal | screens at the table | ignored, sad

Came home from a double shift to a sink full of pans | chores left to me | exhausted, resentful
The laundry sat wet in the machine for two days until I dealt with it | doing all the housework | angry, tired

He bought a road bike without a word to me | big purchases; not being consulted | anxious, sidelined
Found a 400 pound charge for a camera lens on the joint card | surprise spending | worried, angry

I stood outside the cinema for forty minutes | being kept waiting | hurt, unimportant
He turned up halfway through the starter, no warning | running late | embarrassed, annoyed

His mother said my flat was a disgrace and he said nothing | not being defended; his mother | alone, humiliated
At Sunday lunch his mum picked at how I dress and he stared at his plate | in-laws' comments; he didn't stand up for me | unsupported, hurt

He did an impression of my accent for his pals | jokes at my expense | humiliated, small
He told everyone the story of me failing my test and they all roared | teasing in public | embarrassed, hurt

After we argued he did not speak to me for two days | silent treatment | anxious, abandoned
I raised something small and he went quiet and left the room | shutting down | lonely, frustrated

I said I was upset and he told me I was overreacting | being called dramatic | dismissed, angry
He said I'm too sensitive and it was nothing | feelings brushed off | unheard, hurt

Our anniversary came and went with no mention | forgetting important dates | sad, unloved
He only realised it was my birthday when my sister rang | forgotten birthday | hurt, invisible

I reached for him in bed and he rolled over | being turned down | rejected, ashamed
We haven't kissed properly in a month, he pulls away | lack of affection | unwanted, lonely

He still likes every photo his ex posts | contact with his ex | jealous, insecure
Saw that he met Clara, his old girlfriend, for coffee | his ex-girlfriend | anxious, suspicious

I bring up marriage and he changes the subject | avoiding talk of the future | insecure, sad
Asked where we'll be in five years and got a shrug | no commitment | anxious, unwanted

He calls my pottery my little hobby | my pottery not taken seriously | small, hurt
He didn't come to see my pots at the fair | no interest in my pottery | sad, unimportant

He turns the heating off when I'm freezing | the thermostat | annoyed, uncared for
Woke up cold because he had lowered the thermostat again | heating turned down | irritated, hurt

He came in at three reeking of beer | heavy drinking | worried, disappointed
He was so drunk at the barbecue I had to get him home | too much alcohol | embarrassed, anxious
""",
    """
She finishes my sentences and gets them wrong | interrupting | frustrated, unheard
I could not get to the end of one story at dinner | being talked over | small, annoyed

She called off our weekend away for a work thing | cancelled plans | disappointed, unimportant
She had promised to come to the concert and dropped out that afternoon | broken promise | let down, sad

I had flu and she went out anyway | no care when I'm ill | abandoned, hurt
Lay with a migraine all day and she never looked in | being sick alone | lonely, uncared for

She reloaded the car boot after I'd packed it, sighing | being corrected | inadequate, irritated
Apparently I chop onions wrong too | constant criticism | small, resentful

I said no more sweets and she gave our son some anyway | undermined in front of the kids | angry, powerless
I set bedtime at eight and she told the children they could stay up | parenting disagreements | undermined, frustrated

She told her friend about my therapy | sharing private things | betrayed, exposed
Her brother knew about my redundancy, which I'd asked her to keep between us | broken confidence | embarrassed, angry

She was away three days and never wrote | no messages when travelling | anxious, forgotten
My texts sat on read from morning till midnight | not replying | worried, unimportant

I need an hour to myself after work and she takes it as an insult | no alone time | smothered, guilty
I went to read in the spare room and she followed me to ask what's wrong | needing space | overwhelmed, irritated

She raised her voice at me over a parking ticket | shouting | shaken, hurt
She snapped at me in the supermarket | harsh tone | hurt, embarrassed

She said her friend's husband would have fixed it by now | being compared | inadequate, ashamed
Heard again how well Tom provides for his family | comparisons with other men | small, resentful

She said she'd quit smoking and I found a packet | lying | betrayed, sad
She told me she was at the gym but she was at the casino | hiding things from me | deceived, anxious

I painted the whole hallway and she didn't mention it | effort going unnoticed | unappreciated, deflated
I make her lunch every day and have never had a thank you | taken for granted | unvalued, sad

She never says sorry, it's always somehow my doing | no apology | frustrated, hopeless
When I told her it hurt she listed what I had done instead | defensiveness; blame turned on me | unheard, angry

She speaks Polish with her cousins all evening and I sit there | language barrier | excluded, awkward
Another dinner where nobody translated for me | everyone speaking Polish | left out, lonely

She threw away my old records in a clear-out | throwing out my things | angry, disrespected
My box of letters went to the charity shop without my knowing | getting rid of my belongings | hurt, furious
""",
    """
Miraba el móvil mientras le contaba mi día | el móvil en la cena | ignorada, sola
Otra vez con el móvil cuando cenábamos | mirar el móvil | triste, ignorada

Llegó una hora tarde al restaurante | llegar tarde | enfadada, poco importante
Le esperé en la estación y llegó tardísimo | sus retrasos; llega tarde | frustrada, dolida

Su madre criticó mi comida y él no dijo nada | críticas de su madre | humillada, sola
Su madre me volvió a criticar delante de todos | que su madre me critique | dolida, enfadada

Он перебил меня при друзьях | перебивает | обида, злость
Я не смогла договорить, он опять перебивал | когда меня перебивают | раздражение, обида

Он забыл про нашу годовщину | забытая годовщина | грусть, обида
О годовщине он снова не вспомнил | забывает важные даты | одиночество, грусть

Он потратил деньги на гитару, не спросив | траты без обсуждения | тревога, злость
С общего счета опять пропали деньги | тратит общие деньги | тревога

吃饭的时候他一直看手机 | 吃饭看手机 | 孤独, 委屈
我跟他说话，他还在玩手机 | 玩手机不理我 | 难过, 孤独

家务全是我一个人做 | 不做家务 | 疲惫, 生气
他又把家务都留给我 | 家务分工 | 委屈, 累

約束をまたドタキャンされた | 約束を破る | 悲しい, 怒り
週末の約束を忘れていた | 約束を守らない | がっかり, 悲しい

Er hat mich vor seinen Freunden ausgelacht | Witze über mich | beschämt, verletzt
Wieder ein Witz auf meine Kosten beim Grillen | sein Witz vor Freunden | verletzt, wütend
""",
]
