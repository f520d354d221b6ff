# Short common words that give a language away. A word that is also ordinary English, or ordinary in code, is left out.
english: >-
  a about add after again all also and any are as at back bad be because been before broken but button by can can't change
  check could delete did didn't does doesn't don't dont each fine first fix for from get go good great has have here how
  i i'm if im in into is isn't it it's its just keep know let let's lets like look looks make maybe more move much my
  need new next nice not nothing now of off on one only open or other our out page please put really remove run same see
  should show some still stop sure than thank thanks that that's the their them then there these they thing think this
  those to too try up update use very wait want was we were what when where which why will with without work working
  works would write wrong yes yet you you're your
other:  # by ISO 639-1 code; the Nordic languages share too many words to be told apart
  es: >-
    ahora algo archivo archivos arregla arreglar así aquí agrega añade bien bueno cambia cambios como cómo cuando cual
    debe dije donde dónde el eso esto esta está están este estoy falla favor funciona funcionando gracias genial hacer haz
    hola igual las los más muchas mucho muy nada necesito otra otro para pero perfecto por porque puedes que qué quiero
    sigue sí también tiene todo todos una vez del con sin es en la un lo al le pon dime
  pt: >-
    agora ainda arquivo bom certo coisa corrige deu erro essa esse está estou eu faz fazer ficou funcionou isso já mais
    mas mesmo meu muito não nao obrigado obrigada ótimo pode preciso quando quero tá também tudo uma valeu você voce vc pra um
  fr: >-
    ajoute alors aussi avec beaucoup c'est ça ce cela cette corrige dans déjà des elle encore est et être fais fait faire
    faut fichier fonctionne il j'ai je les maintenant marche merci moi n'est ne nous parfait pas peux plaît pourquoi
    putain qui quoi rien sur toujours tous tout très tu une veux vous du au oui mon sont
  de: >-
    aber alle alles auch auf aus bitte danke das dass datei dem den der diese doch ein eine einen endlich etwas fehler
    funktioniert für geht gemacht habe hast ich immer ist jetzt kann kannst kein keine mach mal mehr mir mit nicht nichts
    noch nochmal nur oder schon sehr sind soll und vom warum weiter wenn wie wieder wir wird zu zum
  it: >-
    adesso aggiungi anche ancora bene che cosa della dei deve di fai fatto funziona gli grazie il molto nel niente
    ottimo perché perche perfetto puoi questa questo sempre sono tutto voglio è
  nl: >-
    alsjeblieft bedankt bestand dank dat deze dit een fout geen goed heb het hij ik kun maak maar moet naar niet nog nu ook
    steeds toe voeg voor waarom weer werkt wel zijn
  nordic: >-
    allt att bra det ett fortfarande fortsatt fungerar fungerer för har hvorfor igen igjen ikke inte jag jeg kan lägg
    med mycket och og på ska skal tack tak takk til tilføj varför virker är
  fi: ei että hyvä ja kiitos korjaa lisää miksi mutta nyt se taas toimi toimii tämä vieläkään voitko
  pl: >-
    czy dalej dlaczego dodaj dobrze działa dziala dzięki dzieki dziękuję jak jest jeszcze już nadal napraw nie plik
    popraw proszę się sie teraz tylko wszystko znowu zrób że
  cs: díky děkuji funguje jsem nefunguje není oprav pořád proč prosím přidej soubor teď už zase
  ro: acum adaugă asta că este funcționează încă mulțumesc multumesc pentru poți rog să și
  hu: az egy ez és hogy kérlek köszönöm még miért működik nem
  tr: >-
    ama bir bu bunu çalışıyor çalışmıyor çok daha değil dosya düzelt ekle hala hâlâ harika hata için lütfen neden oldu
    olmadı şimdi tamam teşekkürler yap yine yok
  id: >-
    bagus belum bisa buat dari dengan ini itu jalan kasih kenapa lagi masih mantap perbaiki saya sekarang sudah
    tambahkan terima tidak tolong untuk yang
  vi: cho của cảm được giúp không lại lỗi này ơn rồi sao sửa thêm tôi vẫn
  tl: ako ang ayaw bakit gumagana hindi ito mga naman ng rin salamat yung
  hi: abhi accha aur bhai bhi hai hain kaam karo kar kya kyu kyun mein nahi nahin raha rahi theek yaar
