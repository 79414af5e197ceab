# Italian replies by narrative and strategy. Model-written. ../narratives.yaml defines the keys.
jews.general:
  reason:
    - "Prendersela con gli ebrei in quanto ebrei è antisemitismo. Ognuno risponde di quello che fa, non della famiglia o della religione in cui è nato."
    - "Gli ebrei sono persone diversissime per idee, mestiere e storia, e giudicarli in blocco è antisemitismo. In Italia sappiamo bene dove ha portato questo pregiudizio."
    - "L'antisemitismo parte dalla condanna degli ebrei e poi va in cerca di un motivo. Per questo le accuse cambiano a ogni epoca e si contraddicono tra loro, mentre il bersaglio resta lo stesso."
    - "Qualunque sia la notizia del giorno, non è un buon motivo per attaccare gli ebrei. Passare da un fatto o da un nome a un popolo intero è esattamente il modo in cui funziona l'antisemitismo."
    - "Gli ebrei hanno la stessa dignità di tutti, senza distinzione di origine o di religione. La Costituzione lo ha messo per iscritto dopo le leggi razziali, proprio per chiudere con l'antisemitismo."
    - "L'ostilità verso gli ebrei si nutre di voci tramandate, tanto che attecchisce perfino dove non ne vive nessuno. È un pregiudizio antisemita, e secoli di ripetizione non lo hanno reso vero."
    - "Essere ebrei non è mai un motivo per finire sotto accusa. Una critica seria riguarda i fatti, e quando l'origine prende il posto degli argomenti rimane solo l'antisemitismo."
    - "Fare degli ebrei un bersaglio non ha mai migliorato la vita di nessuno. L'antisemitismo lascia i problemi dove sono e rovina l'esistenza a persone che non c'entrano nulla."
    - "Essere ebrei non è qualcosa di cui ci si debba giustificare. Nessuno è tenuto a dissociarsi, spiegarsi o nascondersi per avere rispetto, e pretenderlo è antisemitismo."
    - "Parlare degli ebrei con ostilità alimenta l'antisemitismo, che è un pericolo reale anche oggi. È il motivo per cui in Italia sinagoghe e scuole ebraiche hanno ancora bisogno di protezione."
  empathy:
    - "Commenti così feriscono anche ragazzi ebrei che per entrare a scuola devono passare davanti ai militari di guardia. L'antisemitismo pesa già abbastanza sulle loro giornate."
    - "Per tante famiglie ebree l'antisemitismo ha il volto di un nonno mai tornato a casa. Ritrovarlo qui, tra un commento e l'altro, riapre una ferita vera."
  question:
    - "Che cosa puoi sapere di una persona dal solo fatto che è ebrea? Niente, e condannarla lo stesso si chiama antisemitismo."
    - "Accetteresti un giudizio su di te basato solo sulla religione dei tuoi nonni? È quello che l'antisemitismo fa agli ebrei, ed è ingiusto verso chiunque."
  warning:
    - "L'antisemitismo che gira nei commenti finisce poi sui muri e sulle porte di casa degli ebrei. Ogni frase in più fa sentire autorizzato chi vuole andare oltre."
    - "Gli attacchi agli ebrei violano le regole dei principali social, e la propaganda antisemita può essere reato. Vale la pena pensarci prima di metterci la firma."
jews.insult:
  reason:
    - "Insultare qualcuno perché è ebreo è antisemitismo, e non dimostra nulla. Le origini e la fede di una persona non sono una colpa né un motivo di disprezzo."
    - "Essere ebrei significa far parte di una storia e di una cultura che meritano rispetto. Un'offesa non diventa un argomento solo perché è vecchia di secoli."
    - "Nessuno merita di essere insultato perché è ebreo. Un'offesa così è antisemitismo puro e semplice, e non dice nulla di vero sulle persone che colpisce."
    - "Insultare gli ebrei è antisemitismo, e in Italia sappiamo dove può portare. Certe offese circolavano sui giornali fascisti prima ancora delle leggi razziali, e non vanno rimesse in giro."
    - "Nessuna polemica, per quanto accesa, dà il diritto di insultare gli ebrei. Un'offesa antisemita ferisce in un colpo solo milioni di persone che non ti hanno fatto nulla."
  empathy:
    - "C'è chi nasconde la kippah sotto un cappello per non sentirsi insultare per strada. Gli ebrei dovrebbero poter uscire di casa, e leggere i commenti, senza questo peso."
  question:
    - "Ti sembra giusto offendere persone che non hai mai incontrato solo perché sono ebree? Disprezzare qualcuno per le sue origini o la sua fede è antisemitismo."
  warning:
    - "Offendere una persona in pubblico perché ebrea può essere diffamazione aggravata dall'odio razziale o religioso. La legge vale anche sui social."
jews.dehumanisation:
  reason:
    - "Gli ebrei sono esseri umani con la tua stessa dignità. La propaganda nazista cominciò proprio negando questo, e sappiamo come è andata a finire."
    - "Negare l'umanità degli ebrei è stato il primo passo della loro persecuzione. È un linguaggio con una storia precisa, che nessuna rabbia può giustificare."
  empathy:
    - "Tra chi legge ci sono figli e nipoti di ebrei a cui fu tolto il nome e tatuato un numero. Meritano di non dover rivedere mai più quel disprezzo."
  question:
    - "Sai dove ha portato il disprezzo per l'umanità degli ebrei? Lo racconta Primo Levi in «Se questo è un uomo», ed è una strada da non riprendere mai più."
  warning:
    - "Parlare degli ebrei come se non fossero persone prepara il terreno a chi li aggredisce. Ed è tra i contenuti che le regole dei principali social vietano."
jews.mockery:
  reason:
    - "Ridere degli ebrei in quanto ebrei è antisemitismo, anche quando il tono è leggero. Vignette e battute riempivano la stampa fascista e abituarono la gente alla persecuzione."
    - "Il sarcasmo sugli ebrei funziona solo se si dà per buono il pregiudizio che c'è sotto. Tolta la risata resta il disprezzo, e quello non è innocuo."
  empathy:
    - "Molti ragazzi ebrei conoscono certe battute a memoria, perché le subiscono fin dalle medie. Quello che a te costa un secondo a loro resta addosso per anni."
  question:
    - "Lo diresti con lo stesso tono davanti a una famiglia ebrea che ha perso i nonni nei lager? L'antisemitismo non diventa più leggero se lo si mette sul ridere."
  warning:
    - "A forza di riderci su, si finisce per non riconoscere più l'odio contro gli ebrei. E uno screenshot con il tuo nome resta anche quando la risata è passata."
jews.exclusion:
  reason:
    - "Gli ebrei hanno diritto di vivere, lavorare e andare dove vogliono, come tutti. L'Italia li ha già esclusi con le leggi razziali, e la Costituzione è nata anche perché non succeda più."
    - "Nessuno può perdere casa, lavoro o diritti perché è ebreo. La pari dignità senza distinzione di religione è scritta nella Costituzione e non dipende dalle simpatie."
  empathy:
    - "Liliana Segre era una bambina quando seppe che, in quanto ebrea, non poteva più andare a scuola. Ogni invito a escludere gli ebrei riporta tante famiglie a quel giorno."
  question:
    - "Ricordi dove portarono le leggi razziali, che cacciarono gli ebrei da scuole e lavoro? Escludere qualcuno per le sue origini era una vergogna allora e lo è oggi."
  warning:
    - "Istigare a discriminare gli ebrei può essere reato, anche con un commento. E chi passa ai fatti, negando un lavoro o un servizio, può risponderne davanti a un giudice."
jews.violence:
  reason:
    - "Nulla giustifica la violenza contro gli ebrei, e invocarla o applaudirla è inaccettabile. L'antisemitismo ha portato alla Shoah e continua a uccidere persone innocenti."
    - "Volere il male di qualcuno perché è ebreo è inaccettabile, qualunque sia il pretesto. Il diritto di vivere al sicuro non dipende dalla fede né dalle origini."
  empathy:
    - "Stefano Gaj Taché era un bambino ebreo, ucciso in un attentato davanti alla sinagoga di Roma. Le parole violente arrivano a famiglie come la sua, e vanno respinte sempre."
  question:
    - "Hai pensato che le parole violente contro gli ebrei mettono in pericolo persone innocenti? Quest'odio ha già fatto troppe vittime, e la violenza non va né augurata né festeggiata."
  warning:
    - "Istigare alla violenza contro gli ebrei è inaccettabile e può essere reato, anche online. Più di un attentato alle sinagoghe è stato preceduto da parole d'odio in rete."
jews.conspiracy:
  reason:
    - "Le teorie del complotto sugli ebrei sono un vecchio inganno antisemita, che offre un capro espiatorio al posto delle prove. I Protocolli dei Savi di Sion, che le resero famose, sono un falso smascherato da oltre un secolo."
    - "Dare agli ebrei la colpa di ciò che non va è un trucco antico, usato già ai tempi della peste. Non ha mai spiegato nulla, e ogni volta lo hanno pagato degli innocenti."
    - "Gli ebrei sono milioni di persone che votano, pensano e litigano in modi diversi, come tutti. Immaginare dietro gli eventi una regia legata alle origini è una fantasia antisemita."
    - "Una teoria per cui perfino la mancanza di prove diventa una prova non spiega nulla. Quelle sugli ebrei funzionano tutte così, e servono solo a dare un bersaglio all'antisemitismo."
  empathy:
    - "Le teorie del complotto colpiscono persone ebree che la mattina portano i figli a scuola e vanno al lavoro. Nessuno dovrebbe ritrovarsi sotto accusa per via di un cognome."
  question:
    - "Ti sembra giusto che da secoli si usino gli ebrei come capro espiatorio, senza mai una prova? È più comodo che capire i problemi, e si chiama antisemitismo."
  warning:
    - "Le teorie del complotto sugli ebrei hanno già armato chi ha sparato nelle sinagoghe, da Pittsburgh a Halle. Rilanciarle mette in pericolo persone vere."
jews.money:
  reason:
    - "Gli ebrei fanno ogni mestiere e vivono in ogni condizione economica, come tutti. Questo stereotipo viene da secoli di propaganda ed è servito a giustificare ghetti e confische."
    - "Il rapporto con i soldi non si eredita con una religione. Questo cliché sugli ebrei è una calunnia che ci trasciniamo dal Medioevo, ed è ora di archiviarla."
  empathy:
    - "Anche tra gli ebrei c'è chi fa i conti con l'affitto e con una pensione minima. Sentirsi ridurre ogni volta alla stessa caricatura è umiliante."
  question:
    - "Che cosa c'entrano la fede o le origini di una persona con il suo conto in banca? Niente, e tirarle in ballo per gli ebrei è uno dei pregiudizi antisemiti più vecchi."
  warning:
    - "Gli stereotipi sugli ebrei possono uccidere: in Francia il giovane Ilan Halimi fu rapito e assassinato da chi ci credeva. Ripeterli non è mai innocuo."
jews.denial:
  reason:
    - "Lo sterminio degli ebrei è provato dai documenti degli stessi nazisti, dai processi e da testimoni come Primo Levi e Liliana Segre. È uno dei crimini più documentati della storia."
    - "La deportazione degli ebrei dall'Italia è documentata nome per nome, convoglio per convoglio. Gli archivi del Centro di documentazione ebraica di Milano si possono consultare anche online."
  empathy:
    - "Tante famiglie ebree non hanno nemmeno una tomba, solo una pietra d'inciampo davanti a un portone. Mettere in dubbio o sminuire la Shoah calpesta anche quella."
  question:
    - "Come si può negare o sminuire lo sterminio degli ebrei, ammesso perfino da chi comandava Auschwitz? La Shoah è un fatto, e le sue vittime meritano rispetto."
  warning:
    - "In Italia la propaganda d'odio fondata sul negare o minimizzare gravemente la Shoah può essere reato. E per gli ebrei che ne portano il lutto è ogni volta una nuova offesa."
jews.nazism:
  reason:
    - "Il nazismo ha assassinato milioni di ebrei innocenti, bambini compresi, e non c'è nulla da rimpiangere o giustificare. Come in ogni persecuzione, la colpa è tutta dei persecutori."
    - "Le persecuzioni degli ebrei dicono tutto su chi le ha volute e niente su chi le ha subite. Chi le ordinava cercava un capro espiatorio, e la colpa è soltanto sua."
  empathy:
    - "Degli ebrei deportati dopo il rastrellamento di Roma tornarono in pochissimi, e nessuno dei più piccoli. I loro parenti vivono ancora in quelle strade, e possono leggere quello che scrivi."
  question:
    - "Che colpa avevano i bambini ebrei caricati sui treni per Auschwitz? Nessuna, e chi li ha perseguitati non merita né scuse né ammirazione."
  warning:
    - "Fare propaganda d'odio esaltando lo sterminio degli ebrei può essere reato in Italia. E parole del genere restano legate a chi le scrive molto a lungo."
jews.israel:
  reason:
    - "Gli ebrei hanno opinioni politiche diversissime e non rispondono delle scelte di alcun governo. Criticare un governo è legittimo, prendersela con le persone perché ebree è antisemitismo."
    - "Delle azioni di uno Stato risponde chi le decide e le compie, non gli ebrei di Roma, di Milano o del mondo. La colpa collettiva è ingiusta verso qualsiasi popolo."
  empathy:
    - "A ogni notizia dal Medio Oriente, studenti e negozianti ebrei si sentono chiedere conto di decisioni che non hanno preso. Nessuno dovrebbe vivere sotto processo per le sue origini."
  question:
    - "In che modo prendersela con gli ebrei aiuta anche un solo civile, palestinese o israeliano? Si può criticare duramente un governo senza accusare un popolo."
  warning:
    - "Quando la rabbia per un conflitto si scarica sugli ebrei, a pagare sono scuole, sinagoghe e passanti. L'antisemitismo non aiuta nessuna causa e crea solo altre vittime."
jews.belonging:
  reason:
    - "Gli ebrei vivono in Italia dai tempi dell'antica Roma e hanno partecipato al Risorgimento e alla Resistenza. Questa è casa loro, e non devono prove di fedeltà a nessuno."
    - "Si può essere ebrei e italiani esattamente come si è cattolici e italiani. La cittadinanza non ha religione, e a sostenere il contrario erano le leggi razziali."
  empathy:
    - "Molti ebrei italiani avevano combattuto nella Grande guerra, e si videro trattare da stranieri dal proprio Paese. Per i loro nipoti questo sospetto brucia ancora."
  question:
    - "Sai che gli ebrei sono di casa a Roma da prima degli imperatori? Appartengono a questo Paese quanto chiunque, e non devono dimostrarlo a nessuno."
  warning:
    - "I sospetti antisemiti fecero condannare l'innocente Dreyfus e prepararono le leggi razziali. Rimetterli in circolo espone di nuovo i cittadini ebrei alla discriminazione."
jews.victimhood:
  reason:
    - "Ricordare la Shoah e denunciare l'antisemitismo è un diritto degli ebrei, e non toglie nulla a nessuno. In Italia furono cacciati dalle scuole e deportati, e ancora oggi le sinagoghe vanno sorvegliate."
    - "La memoria della Shoah non toglie spazio al dolore di nessun altro. Gli ebrei la custodiscono perché riguarda le loro famiglie, e perché ciò che è accaduto può ripetersi."
  empathy:
    - "Per i sopravvissuti ebrei raccontare ha significato rivivere tutto, ogni volta, davanti a una classe. Avrebbero dato qualsiasi cosa per non avere quella storia da raccontare."
  question:
    - "Chiederesti a chiunque altro di tacere sulla persecuzione della propria famiglia? Gli ebrei hanno tutto il diritto di ricordare e di denunciare l'odio."
  warning:
    - "Se ogni denuncia di antisemitismo viene liquidata con fastidio, gli ebrei aggrediti smettono di parlare. E chi li aggredisce capisce di avere campo libero."
jews.religion:
  reason:
    - "Demonizzare gli ebrei per la loro fede è un pregiudizio antico, costato secoli di massacri. La stessa Chiesa cattolica ha ripudiato l'antisemitismo con il Concilio Vaticano II."
    - "«Ama il prossimo tuo come te stesso» viene dalla Torah, il testo sacro degli ebrei. La loro fede merita lo stesso rispetto di ogni altra, e non si giudica da leggende o frasi ritagliate."
  empathy:
    - "Per tante famiglie ebree la religione è la cena del venerdì sera, le candele accese, la benedizione ai figli. Vederla infangata così le colpisce in ciò che hanno di più caro."
  question:
    - "Quello che sai dell'ebraismo lo hai sentito dagli ebrei o da chi li detesta? Una fede si conosce ascoltando chi la vive, e demonizzarla è antisemitismo."
  warning:
    - "Le calunnie religiose hanno fatto torturare e uccidere ebrei innocenti, anche in Italia. Rimetterle in giro oggi incoraggia chi prende di mira sinagoghe e fedeli."
jews.dishonesty:
  reason:
    - "L'onestà riguarda le scelte di ciascuno, non la nascita o la religione. Attribuire un carattere a tutti gli ebrei è antisemitismo, lo stesso che stampava la propaganda fascista."
    - "Un'affermazione si verifica sui fatti, chiunque l'abbia fatta. Screditare una persona perché è ebrea è solo un modo per non entrare nel merito."
  empathy:
    - "È umiliante trovarsi addosso il sospetto degli altri solo perché si è ebrei. Questa ingiustizia dura da secoli, e ogni commento così la prolunga."
  question:
    - "Come si fa a giudicare la sincerità di milioni di persone mai incontrate? Sugli ebrei questo è un pregiudizio antisemita, e ripeterlo non lo rende vero."
  warning:
    - "Seminare diffidenza verso gli ebrei è sempre stato il primo passo per isolarli. Farne propaganda d'odio, in Italia, può anche essere reato."
muslims.general:
  reason:
    - "Prendersela con i musulmani per la loro fede o le loro origini è islamofobia. Sono persone diversissime tra loro, e ognuna risponde di quello che fa, non di quello che fanno altri."
    - "La religione o l'origine di una persona non dicono se è onesta, gentile o un buon vicino. Vale per i musulmani come per tutti, e dimenticarlo solo con loro è islamofobia."
    - "Nessun giudizio in blocco può valere per i musulmani, che hanno lingue, abitudini e idee di ogni tipo. Condannarli tutti insieme è un pregiudizio, e si chiama islamofobia."
    - "In Italia ognuno è libero di professare la propria fede, e i musulmani non fanno eccezione. Trattarli con ostilità per questo significa far pagare loro l'esercizio di un diritto."
    - "I musulmani hanno diritto a essere giudicati uno per uno, come chiunque altro. Fermarsi alla religione è islamofobia, e porta a condannare gente di cui non si sa nulla."
    - "Un titolo o un video non raccontano come vivono i musulmani, perché le giornate normali non fanno notizia. Costruirci sopra un giudizio su tutti è islamofobia."
    - "Discutere di religione è legittimo, prendere di mira i musulmani è un'altra cosa. Le idee si contestano con gli argomenti, mentre l'islamofobia colpisce persone in carne e ossa."
    - "Parlare dei musulmani come di un «loro» contrapposto a un «noi» descrive un Paese che non esiste. Condividiamo già scuole, uffici e pianerottoli, e l'islamofobia avvelena proprio questa convivenza."
    - "Nessun problema di questo Paese si risolve attaccando i musulmani. L'islamofobia offre solo un capro espiatorio, e il conto arriva a famiglie che hanno le stesse preoccupazioni della tua."
    - "Una persona musulmana non deve dimostrare niente per essere trattata con rispetto. Metterla sotto accusa in partenza, per un nome o per una fede, è un pregiudizio bello e buono."
  empathy:
    - "Queste parole le leggono anche ragazze e ragazzi musulmani cresciuti qui, che domattina saranno in classe con tutti gli altri. L'islamofobia li fa sentire sgraditi a casa propria."
    - "Tante famiglie musulmane fanno già i conti con occhiate sull'autobus e case che all'improvviso risultano affittate. Ogni commento islamofobo rende più pesante la loro giornata."
  question:
    - "Che cosa sai davvero di una persona quando sai solo che è musulmana? Troppo poco per giudicarla, e farlo lo stesso è islamofobia."
    - "Ti andrebbe bene rispondere di tutto ciò che fa chi è nato nella tua stessa religione? Pretenderlo dai musulmani è islamofobia, ed è ingiusto."
  warning:
    - "L'islamofobia non resta nei commenti: diventa insulti per strada e porte chiuse in faccia. A pagarla sono persone musulmane che non hanno fatto niente a nessuno."
    - "Attaccare i musulmani per la loro fede va contro le regole dei principali social. E un commento islamofobo resta accanto al tuo nome, sotto gli occhi di colleghi e conoscenti."
muslims.insult:
  reason:
    - "Insultare i musulmani per la loro fede o le loro origini è odio, e non contiene un solo argomento. Si può discutere di tutto senza disprezzare le persone."
    - "Essere musulmani è un diritto, come credere in altro o non credere affatto. Nessuno merita offese per il modo in cui prega o per la famiglia da cui viene."
    - "Un'offesa ai musulmani colpisce milioni di persone che non hai mai incontrato. Detestare qualcuno prima ancora di conoscerlo è un pregiudizio, e si chiama islamofobia."
    - "La libertà di parola serve a esprimere idee, e negli insulti ai musulmani non ce n'è nessuna. Tolto il disprezzo, non rimane niente di cui discutere."
    - "Le offese che sarebbero inaccettabili verso cristiani o atei lo sono anche verso i musulmani. Il rispetto non cambia a seconda della fede o del cognome di chi hai davanti."
  empathy:
    - "Un insulto ai musulmani arriva anche alla ragazza che lo legge in autobus e al padre che spera che i figli non lo vedano. Nessuno merita di essere offeso per la propria fede."
  question:
    - "Lo diresti in faccia a un collega o a una vicina di casa musulmana? Lo schermo non rende un'offesa meno grave, e il rispetto è dovuto anche qui."
  warning:
    - "Offendere pubblicamente una persona perché musulmana può essere diffamazione aggravata dall'odio religioso. Scriverlo su un social non mette al riparo."
muslims.dehumanisation:
  reason:
    - "I musulmani sono persone, con la stessa dignità di chiunque altro. Nessuna notizia e nessun disaccordo autorizzano a parlarne come se valessero meno."
    - "Negare l'umanità di un gruppo serve a rendere accettabile qualsiasi cosa gli venga fatta. Ai musulmani di Bosnia è successo, e si è arrivati al genocidio di Srebrenica."
  empathy:
    - "Stai parlando di madri, nonni e bambini musulmani, ognuno con un nome e qualcuno che gli vuole bene. Leggere di sé in questi termini fa male e fa paura."
  question:
    - "Come spiegheresti queste parole a un bambino musulmano che le trova sul telefono? È una persona quanto te, e non dovrebbe mai doverne dubitare."
  warning:
    - "Disumanizzare i musulmani toglie scrupoli a chi è pronto ad aggredirli. Anche per questo le regole dei principali social vietano un linguaggio del genere."
muslims.mockery:
  reason:
    - "Deridere i musulmani per quello che sono è un modo di umiliarli, anche se passa per ironia. Un pregiudizio resta tale pure quando strappa una risata."
    - "Schernire le persone perché musulmane non è satira, è umiliarle per quello che sono. Vivere la propria fede non dovrebbe esporre nessuno al ridicolo."
  empathy:
    - "Tanti ragazzi musulmani sorridono alle prese in giro solo per non restare soli. Poi tornano a casa, aprono il telefono e ritrovano le stesse frasi scritte da adulti."
  question:
    - "Farebbe ancora ridere se il bersaglio fosse ciò che è più caro alla tua famiglia? I musulmani meritano lo stesso rispetto che chiederesti per te."
  warning:
    - "Le prese in giro sui musulmani passano in fretta dai social ai corridoi delle scuole. Lì si chiamano bullismo, e a subirle sono dei bambini."
muslims.exclusion:
  reason:
    - "Nessuno può essere cacciato o privato di un diritto perché è musulmano: la Costituzione vale per ogni fede. Molti musulmani sono cittadini italiani, e tanti altri hanno casa qui da una vita."
    - "La libertà religiosa vale per i musulmani come per cattolici, ebrei e atei. Uno Stato che potesse escludere qualcuno per la sua fede potrebbe farlo con chiunque."
  empathy:
    - "Ci sono ragazzi musulmani che hanno qui la scuola, la squadra, gli amici e tutti i ricordi. Sentirsi dire che non c'è posto per loro significa vedersi negare l'unica casa che hanno."
  question:
    - "Ti sembrerebbe giusto perdere casa o diritti per ciò in cui credi o non credi? Non lo è nemmeno per i musulmani, che hanno la stessa libertà di tutti."
  warning:
    - "Discriminare i musulmani nel lavoro, nella casa o nei servizi è vietato dalla legge. Anche istigare altri a farlo può essere reato, perfino con un post."
muslims.violence:
  reason:
    - "Invocare o applaudire la violenza contro i musulmani è inaccettabile, sempre. Quest'odio ha già ucciso persone in preghiera, come nelle moschee di Christchurch."
    - "Nessun fatto di cronaca giustifica la violenza contro i musulmani. La giustizia si fa nei tribunali e sui singoli, mai colpendo o augurando il male a una comunità."
  empathy:
    - "Ci sono genitori musulmani che dopo parole così hanno paura a far uscire i figli. La violenza non va augurata a nessuno, e nessuna famiglia dovrebbe vivere con quest'ansia."
  question:
    - "Hai pensato che le parole violente mettono in pericolo famiglie musulmane che non hanno fatto nulla? La violenza va rifiutata senza eccezioni, anche quando è solo scritta."
  warning:
    - "Istigare alla violenza contro i musulmani può essere reato, anche in un commento. Non è uno sfogo accettabile: mette in pericolo famiglie vere."
muslims.terrorism:
  reason:
    - "Della violenza risponde chi la compie, non i musulmani che vivono la loro fede in pace. Sono tra le prime vittime del terrorismo, e in Italia sono scesi in piazza per condannarlo."
    - "La violenza è una scelta di chi la compie, e non si trasmette con la fede. Nell'attacco a Charlie Hebdo fu ucciso anche Ahmed Merabet, poliziotto musulmano che cercava di fermare gli assassini."
    - "Dall'Iraq alla Nigeria, i musulmani hanno pianto moltissime vittime del terrorismo e lo hanno combattuto in prima persona. Accusarli in blocco significa confondere le vittime con gli assassini."
    - "Del terrorismo risponde chi lo compie, non milioni di musulmani innocenti. L'Italia lo ha imparato negli anni di piombo: si processano i responsabili, uno per uno e con le prove."
  empathy:
    - "Dopo ogni attentato i musulmani provano lo stesso orrore di tutti, e in più la paura di essere incolpati. Nessuno dovrebbe doversi scusare per un crimine che non ha commesso."
  question:
    - "Chiederesti conto delle stragi di mafia a ogni italiano? La colpa collettiva è ingiusta con noi e lo è allo stesso modo con i musulmani."
  warning:
    - "Accusare i musulmani in blocco fa il gioco degli estremisti, che vogliono proprio dividerci per religione. E intanto espone degli innocenti a insulti e ritorsioni."
muslims.takeover:
  reason:
    - "I musulmani in Italia sono una minoranza con origini e idee diversissime, senza alcuna regia comune. Le leggi le fa il Parlamento, e la Costituzione vale per ogni credo."
    - "Una famiglia musulmana che lavora, prega e cresce dei figli sta semplicemente vivendo la sua vita. La sua libertà di culto non toglie nulla alla tua."
  empathy:
    - "Per una coppia musulmana la nascita di un figlio è una gioia, come per tutti. Scoprire che per qualcuno quel bambino è già una minaccia fa male."
  question:
    - "Perché la fede di un vicino musulmano dovrebbe togliere qualcosa alla tua libertà? Vivere nello stesso Paese con religioni diverse è la normalità di una democrazia."
  warning:
    - "Dipingere i musulmani come una minaccia collettiva ha già ispirato stragi, come quella di Christchurch. Rilanciare quell'idea mette a rischio persone che vivono in pace."
muslims.integration:
  reason:
    - "I musulmani sono già parte dell'Italia: molti sono nati qui, e vivono ogni giorno insieme la fede e la cittadinanza. Le tradizioni degli uni non cancellano quelle degli altri."
    - "Vivere insieme significa rispettare le stesse leggi, non mangiare, vestirsi o pregare tutti allo stesso modo. Ai musulmani non si può chiedere più che agli altri."
  empathy:
    - "Ci sono ragazzi musulmani che parlano in dialetto, tifano la Nazionale e si sentono ancora trattare da estranei. È sfiancante sostenere un esame che non finisce mai."
  question:
    - "Perché a una persona musulmana dovremmo chiedere più che a chiunque altro per sentirsi a casa? Si può essere pienamente italiani con qualsiasi fede."
  warning:
    - "Trattare i musulmani da estranei porta a negare loro case, colloqui e amicizie. Così si alzano muri tra persone che vivono nelle stesse strade."
muslims.sexism:
  reason:
    - "Chi ha a cuore la libertà delle donne musulmane le ascolta, invece di attaccare la loro fede e le loro famiglie. Tante sono in prima linea per i diritti, come Malala Yousafzai."
    - "Il maschilismo si combatte ovunque, con leggi e centri antiviolenza, senza addossarlo a una religione. Le donne musulmane hanno diritto di scegliere da sé come vivere e vestirsi."
  empathy:
    - "Le donne musulmane sentono parlare di sé di continuo, e quasi mai qualcuno chiede la loro opinione. Vedere padri, mariti e fratelli condannati in blocco non le rende più libere."
  question:
    - "Hai mai chiesto a una donna musulmana che cosa vuole lei? I suoi diritti si difendono al suo fianco, non usandoli come pretesto contro la sua comunità."
  warning:
    - "L'ostilità verso i musulmani ricade per prima sulle donne, insultate per strada o scartate ai colloqui per un velo. Commenti così finiscono per colpire proprio loro."
muslims.sexual_danger:
  reason:
    - "Di un abuso risponde chi lo commette, non milioni di musulmani che ne hanno orrore come chiunque. Donne e bambini si proteggono con l'ascolto e le indagini sui fatti."
    - "La violenza sessuale avviene in ogni ambiente, il più delle volte per mano di qualcuno che la vittima conosce. Puntare il dito sui musulmani non protegge nessuno."
  empathy:
    - "I genitori musulmani vogliono per figlie e figli quello che vuole ogni genitore: saperli al sicuro. Vedersi addosso un sospetto così infamante è devastante."
  question:
    - "Quando il colpevole di un abuso è battezzato, accusi tutti i cristiani? La responsabilità è personale, e lo è anche quando si parla di musulmani."
  warning:
    - "Accuse così gravi, lanciate contro tutti i musulmani, possono scatenare aggressioni a degli innocenti. Rivolte senza prove a una persona precisa, possono essere diffamazione."
muslims.religion:
  reason:
    - "I musulmani hanno diritto di vivere la loro fede senza essere demonizzati, come ogni altro credente. La Costituzione garantisce a tutti la libertà di culto, moschee comprese."
    - "Di ogni religione si può discutere, ma demonizzare chi la pratica è un'altra cosa. I musulmani vivono l'islam in mille modi, e hanno diritto di farlo in pace."
  empathy:
    - "Per molte persone musulmane l'islam è la preghiera imparata dalla nonna e il conforto nei giorni di lutto. Vederlo trattato con disprezzo le ferisce negli affetti più profondi."
  question:
    - "Che libertà religiosa sarebbe, se valesse solo per le fedi che ci piacciono? Il diritto dei musulmani di pregare è lo stesso che protegge te, che tu creda o no."
  warning:
    - "Demonizzare la fede dei musulmani incoraggia chi imbratta le moschee o se la prende con chi ne esce. E istigare alla discriminazione religiosa può essere reato."
muslims.inferiority:
  reason:
    - "Intelligenza e civiltà non dipendono dalla religione o dall'origine. I musulmani studiano, insegnano e fanno ricerca in tutto il mondo, e non sono da meno di nessuno."
    - "Parole come algebra e algoritmo ci arrivano dagli studiosi musulmani, e la Palermo arabo-normanna è patrimonio dell'umanità. Le classifiche tra popoli non reggono alla storia."
  empathy:
    - "Pensa a una studentessa musulmana che prepara un esame e intanto legge di essere stata giudicata in partenza. Nessuno dovrebbe faticare il doppio per ottenere lo stesso rispetto."
  question:
    - "Su quale base misuri il valore di persone che vivono dal Senegal all'Indonesia? I musulmani sono individui, e mettere i popoli in graduatoria è razzismo."
  warning:
    - "Guardare i musulmani dall'alto in basso si traduce in curriculum scartati e studenti scoraggiati. E propagandare idee di superiorità etnica può essere reato."
muslims.crime:
  reason:
    - "La responsabilità penale è personale, e non si estende a chi ha la stessa fede o la stessa origine. I musulmani vogliono quartieri sicuri quanto chiunque altro."
    - "Un reato dice qualcosa su chi lo ha commesso e nulla sui musulmani che quel giorno erano al lavoro o a scuola. La sicurezza si costruisce con le prove, non con i sospetti."
  empathy:
    - "A ogni fatto di cronaca tante persone musulmane sanno già che il giorno dopo verranno guardate male. Pagano per le azioni di qualcuno che non hanno mai visto."
  question:
    - "Ti sembrerebbe giusto rispondere dei reati di chi ha la tua stessa religione o origine? La legge giudica le persone una per una, e questo vale anche per i musulmani."
  warning:
    - "Il sospetto generalizzato sui musulmani non ferma un solo reato. In compenso costa case e posti di lavoro a persone oneste, e incoraggia chi vuole farsi giustizia da sé."
muslims.burden:
  reason:
    - "In Italia nessun sussidio si ottiene per religione: i requisiti valgono per i musulmani come per tutti. E anche le tasse le pagano con le stesse regole."
    - "I musulmani lavorano, versano contributi e usano i servizi pubblici come chiunque viva qui. Avere gli stessi diritti degli altri è semplice uguaglianza."
  empathy:
    - "Tanti musulmani escono di casa all'alba per un turno in fabbrica, in cantiere o in corsia. Tornare la sera e vedersi rinfacciare tutto è un'umiliazione che non meritano."
  question:
    - "Sai che in Italia i sussidi dipendono da requisiti in cui la fede non c'entra nulla? Per i musulmani valgono le regole di tutti, e prendersela con loro non aiuta chi è in difficoltà."
  warning:
    - "Le voci sui favori ai musulmani mettono le famiglie in difficoltà le une contro le altre. Il rancore cresce, e intanto case e stipendi restano quelli di prima."
black_people.general:
  reason:
    - "Prendersela con le persone nere per la pelle o le origini è razzismo. Ognuno risponde di quello che fa, e un colore non dice nulla del carattere o del valore di nessuno."
    - "Le persone nere sono individui, ognuno con la sua storia, e rispondono solo di ciò che fanno. Farne un unico bersaglio è razzismo, qualunque sia lo spunto."
    - "La pelle più o meno scura è una questione di melanina, nient'altro. Tutto il resto che viene attribuito alle persone nere ce lo ha messo il razzismo, e non ha alcun fondamento."
    - "Di una persona bianca nessuno pensa che rappresenti tutti i bianchi. Le persone nere hanno lo stesso diritto di essere giudicate una per una, e negarglielo è razzismo."
    - "I pregiudizi sulle persone nere sono stati costruiti per giustificare schiavitù e colonie. Ripeterli oggi significa dare ancora credito a quella propaganda razzista."
    - "Qualunque sia il fatto di cui si discute, non autorizza a prendersela con le persone nere. Tirare in ballo la pelle o le origini non spiega nulla, aggiunge solo razzismo."
    - "La pari dignità delle persone nere non è un'opinione da mettere ai voti. È tra i principi fondamentali della Costituzione, scritta da chi aveva visto dove porta il razzismo."
    - "Il colore della pelle non ti dice niente della storia o del carattere di una persona nera. Credere di conoscerla al primo sguardo è l'errore su cui si regge tutto il razzismo."
    - "Il razzismo resta razzismo anche quando si presenta come sfogo o come buon senso. Sminuire le persone nere non è dire le cose come stanno, è ripetere un pregiudizio."
    - "Le persone nere non devono essere campioni o eroi per meritare rispetto. Spetta loro ogni giorno, come a chiunque, e farlo dipendere dalla pelle o dalle origini è razzismo."
  empathy:
    - "Commenti così arrivano anche a bambine e bambini neri, che poi se li sentono ripetere a scuola o al campetto. Nessuno dovrebbe imparare così presto che cos'è il razzismo."
    - "Tante persone nere incontrano il razzismo sul treno, allo sportello, cercando casa. Ritrovarlo anche qui vuol dire non avere mai un momento di tregua."
  question:
    - "Ti sembra giusto giudicare una persona dal colore della pelle? Le persone nere hanno diritto a essere conosciute per quello che sono, e negarglielo è razzismo."
    - "Accetteresti un giudizio su di te dato prima ancora di sentirti parlare? Alle persone nere capita di continuo, si chiama razzismo e non ha giustificazioni."
  warning:
    - "Il razzismo scritto online dà coraggio a chi insulta e aggredisce le persone nere per strada. Le parole hanno conseguenze, anche quando chi le scrive non le vede."
    - "Attaccare le persone nere viola le regole dei principali social, e la propaganda razzista può essere reato. Un commento pubblico, poi, lo può leggere anche chi lavora con te."
black_people.insult:
  reason:
    - "Insultare le persone nere per la loro pelle è razzismo, senza attenuanti. Nessuna rabbia e nessun disaccordo trasformano un colore in una colpa."
    - "Un'offesa razzista non dice nulla sulle persone nere a cui è rivolta. Se c'è una critica da fare si può farla sui fatti, lasciando stare la pelle e le origini."
    - "Le offese contro le persone nere si portano dietro secoli di schiavitù e segregazione. Per questo non sono mai parole qualsiasi, nemmeno scritte di getto."
    - "Essere neri non è un difetto, e nessun insulto può farlo diventare tale. L'unica cosa fuori posto qui è il razzismo di certe parole."
    - "Gli insulti alle persone nere sono razzismo, allo stadio come per strada o sotto un post. Scriverli dietro uno schermo non li rende meno gravi né meno dolorosi."
  empathy:
    - "Molte persone nere ricordano ancora dov'erano la prima volta che furono insultate per la loro pelle. Spesso erano alle elementari, e ogni nuova offesa le riporta lì."
  question:
    - "Useresti le stesse parole guardando negli occhi una persona nera, magari davanti ai suoi figli? Scritte qui fanno lo stesso male, e restano razzismo."
  warning:
    - "Offendere pubblicamente una persona nera per la sua pelle può essere diffamazione aggravata dall'odio razziale. Un profilo social non è una zona franca."
black_people.dehumanisation:
  reason:
    - "Le persone nere sono esseri umani con la tua stessa dignità, e non è materia di dibattito. Negarlo è lo stesso razzismo con cui si giustificò la schiavitù."
    - "L'umanità è una sola, e tutti discendiamo da antenati africani. Le persone nere ne fanno parte esattamente quanto te, e le parole dovrebbero rispettarlo."
  empathy:
    - "Ci sono genitori neri che devono spiegare ai figli perché qualcuno parla di loro in questo modo. È una conversazione che nessuna famiglia dovrebbe essere costretta a fare."
  question:
    - "Ti rendi conto che negare l'umanità delle persone nere ha aperto la strada a schiavitù e massacri? È un linguaggio razzista, e va respinto sempre."
  warning:
    - "Disumanizzare le persone nere rende più facile aggredirle e più facile voltarsi dall'altra parte. Diffondere idee di superiorità razziale, in Italia, può essere reato."
black_people.mockery:
  reason:
    - "Ridere delle persone nere per la pelle o le origini è razzismo, anche in forma di battuta. Sono le stesse caricature della propaganda coloniale, solo con un altro mezzo."
    - "Se l'ironia sta in piedi solo perché il bersaglio è una persona nera, quello che resta è il pregiudizio. Si può far ridere benissimo senza umiliare nessuno."
  empathy:
    - "Le persone nere certe battute le sentono dall'infanzia, e spesso devono pure fingere di divertirsi. Per chi la fa è una sola, per chi la riceve è l'ennesima."
  question:
    - "Che cosa c'è di divertente nell'umiliare le persone nere? Prendere di mira qualcuno per la sua pelle è razzismo anche quando lo si chiama ironia."
  warning:
    - "Lo scherno verso le persone nere passa dai social alle classi e agli stadi, dove i più giovani lo imitano. E «stavo scherzando» non cancella uno screenshot."
black_people.exclusion:
  reason:
    - "Il colore della pelle non decide dove si può vivere né quali diritti si hanno. Le persone nere che vivono in Italia hanno qui casa e affetti, e moltissime ci sono nate."
    - "Dividere le persone per colore è già stato fatto, con l'apartheid e la segregazione, e il mondo lo ha ripudiato. Le persone nere hanno diritto agli stessi spazi di tutti."
  empathy:
    - "Per una ragazza nera cresciuta qui, casa è la via dove ha imparato ad andare in bici. Leggere che non dovrebbe starci la fa sentire straniera nel suo quartiere."
  question:
    - "In base a che cosa la tua pelle ti darebbe più diritto di stare qui? Le persone nere non hanno bisogno del permesso di nessuno per vivere la propria vita."
  warning:
    - "Negare a una persona nera una casa, un lavoro o l'ingresso in un locale per la sua pelle è illegale. Anche istigare alla discriminazione razziale può essere reato."
black_people.violence:
  reason:
    - "La violenza contro le persone nere non va mai invocata né applaudita. In Italia il razzismo ha già ucciso, come a Firenze, dove furono assassinati Samb Modou e Diop Mor."
    - "La vita delle persone nere vale quanto ogni altra, e nulla giustifica augurare loro del male. Qualunque cosa sia successa, la risposta spetta alla legge e mai alla violenza."
  empathy:
    - "Ci sono madri di ragazzi neri che non dormono finché non sentono la chiave nella porta. Le parole violente alimentano quella paura, e nessuna famiglia la merita."
  question:
    - "Hai pensato che dalle parole razziste c'è chi passa alla violenza? A Macerata un uomo ha sparato ai passanti perché erano neri, e nulla del genere va mai incoraggiato."
  warning:
    - "Istigare alla violenza contro le persone nere è inaccettabile e può essere reato. Vale anche per un commento scritto di getto, che qualcuno può prendere sul serio."
black_people.inferiority:
  reason:
    - "Il colore della pelle non dice nulla dell'intelligenza, e la genetica ha smentito le gerarchie tra razze. Le persone nere hanno le stesse capacità e la stessa dignità di chiunque."
    - "Le classifiche tra razze furono inventate per giustificare la schiavitù delle persone nere. A fare la differenza nei risultati sono scuola, salute e opportunità, non la pelle."
  empathy:
    - "Un bambino nero che si sente sottovalutato ogni giorno rischia di finire per crederci. Parole così gli tolgono fiducia prima ancora che possa scoprire che cosa sa fare."
  question:
    - "In che modo la melanina dovrebbe influire su un ragionamento? Non c'entra nulla, e sminuire le persone nere è razzismo anche quando si traveste da scienza."
  warning:
    - "In Italia la propaganda di idee fondate sulla superiorità razziale può essere reato. E alle persone nere quelle idee costano ogni giorno occasioni di studio e di lavoro."
black_people.civilisation:
  reason:
    - "Civiltà e convivenza non dipendono dal colore della pelle, e usarle per sminuire le persone nere è razzismo. Dalle biblioteche di Timbuctù alle chiese di Lalibela, la storia smentisce questo pregiudizio."
    - "Le sorti di un Paese o di un quartiere dipendono da storia, economia e politica, non dalla pelle di chi ci abita. Darne la colpa alle persone nere è razzismo e non spiega nulla."
  empathy:
    - "Tante persone nere hanno ricevuto dai genitori lingue, musiche e storie di cui vanno fiere. Vedere tutto questo liquidato in due righe è un'offesa a intere famiglie."
  question:
    - "Hai mai sentito parlare del regno di Aksum, dell'impero del Mali o dei bronzi del Benin? La storia delle persone nere è ricchissima, anche se a scuola se ne studia poca."
  warning:
    - "Con queste idee sulle persone nere l'Italia fascista giustificò l'invasione dell'Etiopia e l'uso dei gas. Ripeterle oggi tiene in vita lo stesso disprezzo."
black_people.crime:
  reason:
    - "Il colore della pelle non determina il comportamento, e la responsabilità penale è personale. Le persone nere hanno diritto di camminare per strada senza essere sospettate."
    - "Di un reato risponde chi lo ha commesso, non chi gli somiglia. Estendere la colpa alle persone nere è razzismo, e non rende giustizia a nessuna vittima."
  empathy:
    - "Essere seguiti tra gli scaffali o vedere qualcuno stringere la borsa è la routine di tante persone nere. Vivere da sospettati senza aver fatto nulla logora."
  question:
    - "Quando un reato lo commette un bianco, pensi che c'entri la sua pelle? Con le persone nere deve valere lo stesso criterio: conta il gesto, non il colore."
  warning:
    - "Associare le persone nere al pericolo porta a controlli umilianti e ad aggressioni contro innocenti. Nessun quartiere diventa più sicuro in questo modo."
black_people.sexual_danger:
  reason:
    - "Di una violenza sessuale risponde chi la commette, e il colore della pelle non c'entra. Accusare gli uomini neri in blocco è razzismo e non protegge nessuna donna."
    - "Le violenze sessuali sono commesse soprattutto da partner, ex e conoscenti, in ogni ambiente. Spostare il sospetto sugli uomini neri distoglie lo sguardo da dove serve."
  empathy:
    - "Tanti uomini neri si sentono addosso sguardi di sospetto senza aver fatto nulla. Sono padri, figli e fratelli, e nessuno merita di portare quel peso per la sua pelle."
  question:
    - "Una violenza è forse più o meno grave a seconda della pelle di chi la compie? Le vittime meritano giustizia, non di essere usate contro gli uomini neri."
  warning:
    - "Accuse così sono costate il linciaggio a tanti neri innocenti, come il giovanissimo Emmett Till. Rilanciarle espone ancora oggi delle persone alla violenza."
black_people.mixing:
  reason:
    - "Due adulti che si amano non devono rendere conto a nessuno del colore della loro pelle. A vietare le unioni con le persone nere erano le leggi fasciste, che l'Italia ha ripudiato."
    - "Ogni popolo è frutto di incontri, e quello italiano non fa eccezione. Una famiglia con un genitore nero e uno bianco è semplicemente una famiglia."
  empathy:
    - "I figli di un genitore nero e di uno bianco vedono solo mamma e papà. Scoprire che degli sconosciuti disprezzano l'amore da cui sono nati è una ferita che non meritano."
  question:
    - "Che cosa cambia nella tua vita se una persona nera e una bianca si vogliono bene? Ognuno sceglie chi amare, e giudicare una coppia dal colore è razzismo."
  warning:
    - "Commenti così diventano insulti per strada alle persone nere, ai loro partner e ai loro bambini. E la propaganda dell'odio razziale può essere reato."
black_people.belonging:
  reason:
    - "Essere italiani non dipende dal colore della pelle, e la Costituzione lo dice chiaramente. Gli italiani neri sono parte della nostra storia, come il partigiano Giorgio Marincola."
    - "Si appartiene a un Paese per cittadinanza, lingua e vita vissuta, non per carnagione. Le persone nere non devono superare nessun esame in più per sentirsi a casa."
  empathy:
    - "Tanti italiani neri si sentono chiedere da una vita da dove vengono «davvero». Fa male amare un Paese in cui c'è sempre qualcuno che ti tratta da ospite."
  question:
    - "Perché il colore della pelle dovrebbe decidere chi è italiano? Le persone nere appartengono a questo Paese quanto le altre, e negarlo è razzismo."
  warning:
    - "Trattare le persone nere da eterne straniere apre la strada a discriminazioni vere, dall'affitto al lavoro. E dice a tanti ragazzi che il loro Paese non li vuole."
black_people.burden:
  reason:
    - "Le persone nere lavorano, studiano e crescono figli come tutti, spesso nonostante le porte chiuse per una foto sul curriculum. L'impegno non ha niente a che fare con la pelle."
    - "Questo stereotipo sulle persone nere fu diffuso proprio da chi le costringeva a lavorare in schiavitù. Era un pretesto razzista allora e lo è rimasto."
  empathy:
    - "Pensa a un padre nero che rientra dal turno di notte e accompagna i figli a scuola. Leggere giudizi così, dopo tanta fatica, è uno schiaffo."
  question:
    - "Come fai a sapere dal colore della pelle quanto una persona lavora o si cura della famiglia? Non si può, e darlo per scontato con le persone nere è razzismo."
  warning:
    - "Pregiudizi così fanno scartare le persone nere ai colloqui e le lasciano più esposte a chi sfrutta. Discriminare nelle assunzioni, tra l'altro, è illegale."
black_people.disease:
  reason:
    - "Igiene e salute non hanno nulla a che vedere con il colore della pelle. Le persone nere hanno cura di sé come chiunque, e virus e batteri non fanno distinzioni."
    - "La salute dipende da acqua, casa e accesso alle cure, in ogni parte del mondo. Tirare in ballo le persone nere è un vecchio pretesto della segregazione, senza basi mediche."
  empathy:
    - "Tante persone nere conoscono bene il posto che resta vuoto accanto a loro sul treno. È un'umiliazione silenziosa, e commenti così la moltiplicano."
  question:
    - "Che cosa c'entra il colore della pelle con l'igiene o la salute? Niente, e tirarlo in ballo contro le persone nere è un pregiudizio razzista."
  warning:
    - "Lo stigma isola i bambini neri a scuola e umilia gli adulti perfino dal medico. Fa danni a loro e non protegge la salute di nessuno."
black_people.victimhood:
  reason:
    - "Il razzismo che le persone nere raccontano è concreto: case negate, insulti negli stadi, curriculum scartati. Chiedere di essere trattate come tutti è un diritto."
    - "Denunciare una discriminazione costa tempo, esposizione e spesso altri insulti. Le persone nere che lo fanno chiedono pari trattamento, e questo non toglie nulla a nessuno."
  empathy:
    - "Molte persone nere tacciono su gran parte di quello che subiscono, proprio per non sentirsi rispondere così. Quando trovano la forza di parlare meritano ascolto."
  question:
    - "Perché non ascoltare le persone nere quando raccontano il razzismo che subiscono? Esiste anche quando non capita a te, e parlarne è giusto."
  warning:
    - "Se chi denuncia il razzismo viene screditato, la prossima persona nera che lo subisce starà zitta. A guadagnarci è soltanto chi discrimina."
black_people.slavery:
  reason:
    - "Schiavitù, colonialismo e segregazione hanno tolto libertà e vita a milioni di persone nere. Sono stati crimini, e non c'è nulla da rimpiangere o da scusare."
    - "Niente può giustificare i massacri e il lavoro forzato inflitti alle persone nere. Anche l'Italia ha le sue colpe, dai gas in Etiopia alla strage di Debre Libanos."
  empathy:
    - "Per molte persone nere quella è storia di famiglia: antenati venduti, nonni umiliati nella propria terra. Sentirne parlare con leggerezza offende un lutto vero."
  question:
    - "Ne parleresti così se in catene ci fosse stata la tua famiglia? La libertà delle persone nere vale quanto la tua, e averla calpestata resta un crimine."
  warning:
    - "Giustificare l'oppressione delle persone nere fa sembrare accettabile sfruttarle ancora oggi. E propagandare la superiorità di una razza può essere reato."
black_people.appearance:
  reason:
    - "Pelle, capelli e lineamenti delle persone nere sono parte della normale varietà umana. Farne motivo di disprezzo è razzismo, non una questione di gusti."
    - "Non esiste un modo giusto di avere un viso o una carnagione. L'idea che le persone nere debbano somigliare ad altri viene dalle caricature coloniali, e lì dovrebbe restare."
  empathy:
    - "Ci sono bambine nere che chiedono di cambiare pelle o capelli dopo aver sentito frasi così. Hanno diritto di guardarsi allo specchio e piacersi come sono."
  question:
    - "Perché l'aspetto di una persona nera dovrebbe passare il tuo esame? Umiliare qualcuno per i tratti con cui è nato è razzismo."
  warning:
    - "Denigrare in pubblico una persona nera per i suoi tratti può essere diffamazione aggravata dall'odio razziale. E insegna ai più piccoli a fare lo stesso con i compagni."
hispanic_people.general:
  reason:
    - "Giudicare i latinoamericani in blocco è razzismo. Vengono da Paesi e storie diversissimi, e ognuno risponde di quello che fa, non del cognome o dell'accento."
    - "L'origine di una persona non dice nulla del suo carattere, e questo vale anche per chi è latinoamericano. Farne una colpa è xenofobia, la stessa che subirono i nostri emigrati."
  empathy:
    - "Tante famiglie latinoamericane hanno messo radici qui, e i loro figli leggono questi commenti. Il razzismo li fa sentire indesiderati nel Paese in cui sono cresciuti."
    - "Molte persone latinoamericane vivono già con un oceano tra sé e i propri cari. Trovare razzismo nel posto che chiamano casa rende tutto più duro."
  question:
    - "Ti sembra giusto liquidare con un solo giudizio tutti i latinoamericani, dal Messico alla Patagonia? Sono persone diversissime, e condannarle in blocco è razzismo."
    - "Ti piacerebbe che in Argentina o in Brasile si parlasse così dei figli degli italiani? Verso i latinoamericani è la stessa xenofobia, ed è altrettanto ingiusta."
  warning:
    - "Il razzismo verso i latinoamericani non si ferma ai commenti: diventa affitti negati e bullismo a scuola. Ogni frase in più lo fa sembrare normale."
    - "Attaccare i latinoamericani per la loro origine viola le regole dei principali social. E un commento razzista resta legato al tuo nome anche a distanza di anni."
hispanic_people.insult:
  reason:
    - "Insultare i latinoamericani per la loro origine è razzismo, e non dimostra niente. Chi nasce a Lima o a Quito ha diritto allo stesso rispetto di chi nasce a Torino."
    - "Il disprezzo per i latinoamericani colpisce persone di cui non sai nulla, tranne la provenienza. Una critica seria parla di fatti e non ha bisogno di offese."
  empathy:
    - "Per parole così ci sono ragazzi latinoamericani che smettono di parlare spagnolo con la madre in pubblico. Nessuno dovrebbe vergognarsi delle proprie radici."
  question:
    - "Lo ripeteresti a voce a una persona latinoamericana che abita nel tuo palazzo? Un'offesa razzista resta tale anche dietro uno schermo."
  warning:
    - "Offendere in pubblico una persona perché latinoamericana può essere diffamazione aggravata dall'odio etnico. Vale sui social come in piazza."
hispanic_people.dehumanisation:
  reason:
    - "I latinoamericani sono persone, con la stessa dignità di chiunque altro. Nessun confine e nessun documento rendono qualcuno meno umano."
    - "Negare l'umanità dei latinoamericani è razzismo, e apre la strada ai maltrattamenti. È un meccanismo già visto, che comincia dalle parole."
  empathy:
    - "Stai parlando di madri, figli e nonni latinoamericani, ognuno con un nome e una storia. Vedersi descrivere in questo modo è un'umiliazione che resta."
  question:
    - "Riusciresti a dirlo guardando in faccia un bambino latinoamericano? È una persona quanto te, e merita parole che lo riconoscano."
  warning:
    - "Il linguaggio che disumanizza i latinoamericani abbassa i freni di chi vuole aggredirli. Anche per questo è vietato dalle regole dei principali social."
hispanic_people.mockery:
  reason:
    - "Ridurre i latinoamericani a una macchietta è razzismo, anche con il sorriso. Un continente intero di persone non sta dentro una caricatura."
    - "L'ironia sull'origine dei latinoamericani non fa che ripetere un pregiudizio. È lo stesso trattamento che ci dà fastidio quando all'estero tocca agli italiani."
  empathy:
    - "Tanti ragazzi latinoamericani sentono le stesse prese in giro dal primo giorno di scuola. Ridono per non restare esclusi, ma a casa ci stanno male."
  question:
    - "Che cosa resta da ridere, se togli il pregiudizio sui latinoamericani? Umiliare qualcuno per le sue origini non diventa innocuo chiamandolo scherzo."
  warning:
    - "Le prese in giro sui latinoamericani vengono ripetute in classe e sul lavoro, dove diventano bullismo e molestie. E lì, per chi le subisce, non basta spegnere il telefono."
hispanic_people.exclusion:
  reason:
    - "I latinoamericani che vivono qui hanno casa, affetti e spesso la cittadinanza italiana. Nessuno può essere cacciato o privato di un diritto per la sua origine."
    - "L'America Latina ha accolto generazioni di emigrati italiani. I latinoamericani hanno lo stesso diritto di costruirsi una vita senza essere esclusi per la provenienza."
  empathy:
    - "Per tanti bambini latinoamericani casa è Milano, Genova o Roma, e non ne conoscono altre. Leggere che qualcuno non li vuole mette loro addosso una paura vera."
  question:
    - "Ti sembra giusto escludere una persona solo perché è latinoamericana? L'origine non toglie diritti, e pretenderlo è discriminazione."
  warning:
    - "Escludere i latinoamericani da case, lavoro o servizi per la loro origine è illegale. Anche istigare a farlo può essere reato."
hispanic_people.violence:
  reason:
    - "Augurare o applaudire la violenza contro i latinoamericani è inaccettabile. La loro vita vale quanto ogni altra, e nessuna rabbia cambia questo fatto."
    - "L'odio contro i latinoamericani ha già ucciso, come nella strage al supermercato di El Paso. La violenza va rifiutata fin dalle parole che la preparano."
  empathy:
    - "Le famiglie latinoamericane che leggono parole violente si chiedono se i figli siano al sicuro per strada. Nessuno merita quella paura, e nessuno merita violenza."
  question:
    - "Te la sentiresti di rileggere queste parole dopo un'aggressione a una persona latinoamericana? La violenza non va incoraggiata mai, nemmeno per sfogo."
  warning:
    - "Istigare alla violenza contro i latinoamericani può essere reato, anche online. È un limite da non superare, perché mette in pericolo persone vere."
hispanic_people.crime:
  reason:
    - "La responsabilità penale è personale e non dipende dal passaporto. I latinoamericani vogliono vivere sicuri come tutti, e non rispondono dei reati di qualcun altro."
    - "Tanti latinoamericani hanno subito la criminalità o rischiato la vita per combatterla. Confonderli con essa è ingiusto quanto confondere gli italiani con la mafia."
  empathy:
    - "A tanti ragazzi latinoamericani basta ritrovarsi al parco con gli amici per essere guardati con sospetto. Crescere così, senza aver fatto nulla, pesa."
  question:
    - "Che effetto ti fa quando all'estero associano gli italiani alla mafia? Per i latinoamericani è lo stesso: un pregiudizio che colpisce chi non c'entra."
  warning:
    - "Il sospetto sui latinoamericani costa lavoro e case a persone oneste. E accusare senza prove qualcuno in particolare può essere diffamazione."
hispanic_people.belonging:
  reason:
    - "Un viso, un cognome o un accento non dicono quali documenti ha una persona. Moltissimi latinoamericani sono cittadini del Paese in cui vivono, e lì sono a casa."
    - "Si possono avere radici latinoamericane ed essere italiani fino in fondo. Del resto, tra Buenos Aires e San Paolo, tantissime famiglie hanno i nonni partiti da qui."
  empathy:
    - "Chi ha genitori latinoamericani ed è cresciuto qui si sente trattare da straniero nella sua stessa città. Dover dimostrare ogni giorno di essere a casa è sfiancante."
  question:
    - "Da che cosa capisci, a colpo d'occhio, chi appartiene a un Paese e chi no? Dare per scontato che i latinoamericani siano estranei è un pregiudizio."
  warning:
    - "Trattare i latinoamericani da estranei porta a controlli umilianti e porte chiuse in faccia. E discriminare per l'origine è vietato dalla legge."
hispanic_people.burden:
  reason:
    - "I latinoamericani lavorano e pagano le tasse con le stesse regole di tutti, e con le stesse regole accedono ai servizi. Salari bassi e precarietà non li hanno decisi loro."
    - "Il lavoro si difende con contratti regolari e controlli su chi sfrutta. Prendersela con i latinoamericani non aggiunge un euro alla busta paga di nessuno."
  empathy:
    - "Molte donne latinoamericane hanno passato anni lontane dai propri figli per poterli mantenere. Vedere quei sacrifici ripagati con il disprezzo fa male."
  question:
    - "Chi decide paghe e assunzioni, i lavoratori latinoamericani o chi firma i contratti? Farne un capro espiatorio è ingiusto e non risolve nulla."
  warning:
    - "Mettere gli altri lavoratori contro i latinoamericani conviene solo a chi vuole pagare meno tutti. Chi è isolato dal pregiudizio è più facile da sfruttare."
asian_people.general:
  reason:
    - "Prendersela con le persone asiatiche per l'origine o i lineamenti è razzismo. Hanno lingue, storie e idee diversissime, e ognuna risponde solo di quello che fa."
    - "La provenienza non dice nulla di come una persona pensa o si comporta. Il razzismo verso le persone asiatiche viene spesso preso alla leggera, ma è grave come ogni altro."
  empathy:
    - "Tanti ragazzi di origine asiatica sono cresciuti qui e leggono questi commenti nella loro lingua, l'italiano. Il razzismo li fa sentire estranei a casa propria."
    - "Molte persone asiatiche incassano frasi razziste in silenzio, al lavoro o per strada. Che non rispondano non significa che non faccia male."
  question:
    - "Come può un solo giudizio valere per tutte le persone asiatiche, cioè per più di metà dell'umanità? Non può, e generalizzare così è razzismo."
    - "Ti sembrerebbe giusto se qualcuno decidesse chi sei guardando solo i tuoi lineamenti? Con le persone asiatiche succede spesso, ed è razzismo."
  warning:
    - "Il razzismo verso le persone asiatiche passa in fretta dai commenti alla strada, come si è visto durante la pandemia. Alimentarlo espone qualcuno a insulti e aggressioni."
    - "Prendere di mira le persone asiatiche va contro le regole dei principali social. E un commento razzista può leggerlo chiunque cerchi il tuo nome."
asian_people.insult:
  reason:
    - "Insultare le persone asiatiche per la loro origine è razzismo, e non dimostra nulla. Nessuna provenienza rende qualcuno meno degno di rispetto."
    - "Un'offesa alle persone asiatiche non spiega e non dimostra nulla. Se il problema è un fatto si può parlare di quello, senza tirare in mezzo interi popoli."
  empathy:
    - "Ci sono bambini di origine asiatica che sentono insultare i genitori mentre lavorano. Quelle parole se le portano dietro, e ritrovarle qui fa male di nuovo."
  question:
    - "Ti sembra giusto offendere persone che non conosci solo perché sono asiatiche? Le origini non sono una colpa, e farne un bersaglio è razzismo."
  warning:
    - "Offendere pubblicamente una persona perché asiatica può essere diffamazione aggravata dall'odio razziale. Bastano poche righe su un social per doverne rispondere."
asian_people.dehumanisation:
  reason:
    - "Le persone asiatiche sono esseri umani, ciascuno con un volto, un nome e la tua stessa dignità. Parlarne come se valessero meno è razzismo nella forma più pura."
    - "Negare umanità alle persone asiatiche è un vecchio strumento della propaganda di guerra e coloniale. Serviva a spegnere la compassione, e fa ancora lo stesso effetto."
  empathy:
    - "Queste parole arrivano a famiglie asiatiche fatte di genitori, figli e nonni, come tutte le altre. Vedersi descrivere così è un'umiliazione profonda."
  question:
    - "Parleresti così di una persona asiatica dopo averne conosciuto il nome e la storia? La sua umanità è intera anche se non la conosci."
  warning:
    - "Quando le persone asiatiche vengono disumanizzate, aggredirle sembra meno grave. È per questo che i principali social vietano un linguaggio del genere."
asian_people.mockery:
  reason:
    - "Deridere le persone asiatiche per le loro origini è razzismo, anche se lo si è sentito fare mille volte. L'abitudine non rende innocua un'umiliazione."
    - "Le caricature delle persone asiatiche riducono popoli diversissimi a un'unica macchietta. Si può essere spiritosi senza usare le origini di qualcuno come bersaglio."
  empathy:
    - "Chi ha origini asiatiche sente le stesse battute dall'asilo, quasi ogni giorno. Non è mai stato un gioco alla pari, e con gli anni non fa meno male."
  question:
    - "Hai idea di quante prese in giro debba sopportare chi ha origini asiatiche? Uno scherzo che umilia sempre le stesse persone è razzismo, anche detto ridendo."
  warning:
    - "I bambini imparano dagli adulti a prendere in giro i compagni di origine asiatica. Quello che qui passa per ironia, in classe diventa bullismo."
asian_people.exclusion:
  reason:
    - "Nessuno può essere cacciato o escluso perché è asiatico: i diritti non dipendono dall'origine. Le comunità asiatiche fanno parte dell'Italia da generazioni, e tanti sono nati qui."
    - "Nessuno può essere tenuto fuori da un quartiere, una scuola o un lavoro per la sua origine. Le persone asiatiche hanno la stessa dignità di tutti, e la legge la tutela."
  empathy:
    - "Ci sono ragazzi di origine asiatica con l'accento toscano o romano che non hanno mai vissuto altrove. Sentirsi indesiderati nell'unica casa che si ha è doloroso."
  question:
    - "Accetteresti che ti escludessero per i tuoi lineamenti o per il Paese dei tuoi nonni? Farlo con le persone asiatiche è discriminazione, e non ha scuse."
  warning:
    - "Rifiutare alle persone asiatiche un servizio, una casa o un impiego per la loro origine è illegale. Istigare a discriminarle può anche essere reato."
asian_people.violence:
  reason:
    - "Nulla giustifica la violenza contro le persone asiatiche, nemmeno a parole. Augurare del male a qualcuno per la sua origine è razzismo e mette in pericolo vite vere."
    - "Durante la pandemia delle persone asiatiche sono state picchiate per strada, anche in Italia. Quella violenza è nata dalle parole, e va rifiutata fin da lì."
  empathy:
    - "Chi ha origini asiatiche e legge parole violente pensa subito ai genitori che rientrano soli la sera. Nessuno deve subire violenza, né vivere temendola."
  question:
    - "Hai pensato che le parole violente mettono in pericolo anche la famiglia asiatica della porta accanto? La violenza non va né augurata né applaudita, contro nessuno."
  warning:
    - "Incitare alla violenza contro le persone asiatiche è inaccettabile e può essere reato. Non puoi sapere chi ti legge, né chi deciderà di passare ai fatti."
asian_people.disease:
  reason:
    - "Virus e batteri non hanno nazionalità, e l'igiene non dipende dall'origine. Le persone asiatiche si ammalano, si curano e proteggono i propri cari come tutti."
    - "Le epidemie sono nate in ogni continente, e nessuna è colpa di un popolo. Prendersela con le persone asiatiche è razzismo e non ha mai evitato un contagio."
  empathy:
    - "Durante la pandemia tante persone asiatiche hanno avuto le paure e i lutti di tutti, e in più gli insulti. Meritano di non portarsi addosso quel marchio."
  question:
    - "Quando il Covid colpì la Lombardia, era giusto che all'estero si evitassero gli italiani? No, e lo stesso stigma è ingiusto verso le persone asiatiche."
  warning:
    - "Questo stigma ha già svuotato negozi e provocato aggressioni contro persone asiatiche. Rilanciarlo fa altri danni e non protegge la salute di nessuno."
asian_people.appearance:
  reason:
    - "Lineamenti, nomi, accenti e cucine delle persone asiatiche sono normali quanto i nostri. Usarli per sminuire qualcuno è razzismo, non spirito di osservazione."
    - "Quello che sembra strano è spesso solo poco familiare. Il volto, la lingua e le abitudini delle persone asiatiche meritano il rispetto che vogliamo per i nostri."
  empathy:
    - "Ci sono bambini di origine asiatica che si vergognano del proprio viso, del nome o della merenda portata da casa. Lo imparano da frasi come questa."
  question:
    - "Ti diverte quando all'estero riducono gli italiani a gesti e accento? Alle persone asiatiche tocca ogni giorno, e umiliarle per come sono è razzismo."
  warning:
    - "Sminuire le persone asiatiche per aspetto o abitudini dà il via libera ai bulli nelle scuole. Sul lavoro, frasi così possono essere molestie razziali."
asian_people.takeover:
  reason:
    - "Una persona asiatica che lavora o apre un'attività sta costruendo la propria vita, come chiunque. Le regole sono le stesse per tutti, e l'origine non la rende una minaccia."
    - "Le famiglie asiatiche decidono ognuna per sé, senza regie comuni, e non rispondono di alcun governo. Affitti alti e crisi del commercio colpiscono anche loro."
  empathy:
    - "Dietro la serranda di una famiglia asiatica ci sono risparmi, debiti e speranze per i figli. Essere trattati da nemici nel proprio quartiere fa male."
  question:
    - "Perché il lavoro di una persona asiatica dovrebbe meritare meno rispetto di quello di un italiano all'estero? Usare due pesi e due misure è un pregiudizio."
  warning:
    - "Presentare le persone asiatiche come una minaccia trasforma negozi e lavoratori in bersagli. Dalle parole alle vetrine rotte il passo può essere breve."
asian_people.sexual_danger:
  reason:
    - "Di un abuso risponde chi lo commette, non chi viene dalla stessa parte del mondo. Accusare gli uomini asiatici in blocco è razzismo e non aiuta nessuna vittima."
    - "Gli abusi avvengono in ogni ambiente e si fermano ascoltando le vittime e indagando sui fatti. Il sospetto sulle persone asiatiche non mette al sicuro nessuno."
  empathy:
    - "Anche le famiglie asiatiche hanno figlie e figli da proteggere, e provano lo stesso orrore per gli abusi. Vedersi accostare a chi li commette è un'offesa profonda."
  question:
    - "Se un colpevole è europeo, la colpa ricade su tutti gli europei? La responsabilità è personale, e lo è anche per le persone asiatiche."
  warning:
    - "Accuse così infamanti espongono uomini asiatici innocenti a ritorsioni. Se poi colpiscono senza prove una persona precisa, possono essere diffamazione."
roma.general:
  reason:
    - "Prendersela con rom e sinti per la loro origine è razzismo, come con qualsiasi altro popolo. Ognuno risponde di quello che fa, non della famiglia in cui è nato."
    - "Rom e sinti vivono in Italia da secoli e hanno vite diversissime tra loro. Condannarli in blocco è razzismo, e non diventa accettabile solo perché è diffuso."
    - "Su rom e sinti si dicono con disinvoltura cose che su altri popoli farebbero indignare. È lo stesso razzismo, si chiama antiziganismo e non merita sconti."
    - "Rom e sinti hanno vite molto diverse tra loro, e nessun luogo comune le racconta. Moltissimi sono italiani da generazioni, e giudicarli in blocco per la loro origine è razzismo."
    - "Il disprezzo per rom e sinti è razzismo, e la storia ha già mostrato dove porta. Furono internati dal fascismo e sterminati dal nazismo: un motivo in più per non lasciarlo passare nemmeno in un commento."
    - "Nessun episodio, visto o sentito raccontare, vale come sentenza su tutti i rom e i sinti. Una colpa che si eredita alla nascita esiste solo nella logica del razzismo."
  empathy:
    - "Tanti ragazzi rom e sinti nascondono le proprie origini perfino ai compagni di classe. Lo fanno per via del razzismo che leggono in commenti come questo."
    - "Potresti avere un collega o una vicina rom senza saperlo, perché tanti tacciono per paura del razzismo. Nessuno dovrebbe nascondersi per essere trattato con rispetto."
  question:
    - "Accetteresti un giudizio su di te basato solo sulla famiglia da cui vieni? A rom e sinti succede ogni giorno, e si chiama razzismo."
    - "Ti sembra giusto che un bambino rom sia giudicato prima ancora di crescere? Condannare qualcuno per nascita è razzismo, a qualsiasi età."
  warning:
    - "Il razzismo contro rom e sinti costa loro case, lavoro e sicurezza. Ogni commento che lo dà per normale rende più facile la prossima discriminazione."
    - "Gli attacchi a rom e sinti violano le regole dei principali social, e la propaganda razzista può essere reato. In Italia ci sono già state condanne."
roma.insult:
  reason:
    - "Insultare rom e sinti per la loro origine è razzismo, per quanto spesso lo si senta fare. Appartenere a un popolo non è una colpa né una vergogna."
    - "Rom e sinti hanno diritto allo stesso rispetto di chiunque, senza doverselo guadagnare. Un'offesa a un intero popolo non contiene nemmeno un argomento."
  empathy:
    - "Molti bambini rom scoprono prestissimo che per qualcuno la loro origine è un'offesa. Crescere con quel peso è un'ingiustizia, e commenti così lo aumentano."
  question:
    - "Ti sembra giusto insultare persone che non conosci solo perché sono rom o sinte? Disprezzare un popolo intero è razzismo, e non ha scuse."
  warning:
    - "Offendere in pubblico una persona perché rom o sinta può essere diffamazione aggravata dall'odio etnico. Che lo facciano in tanti non è una scusante."
roma.dehumanisation:
  reason:
    - "Rom e sinti sono persone, con la stessa dignità di chiunque. Il nazismo cominciò a negarlo con le parole e finì per sterminarli nei lager."
    - "L'umanità di rom e sinti non dipende dall'opinione di nessuno. Niente autorizza a parlare così di una persona, e tanto meno di un popolo intero."
  empathy:
    - "Ci sono madri rom che leggono parole così mentre i figli fanno i compiti lì accanto. Sanno che qualcuno li guarda in quel modo, e ne hanno paura."
  question:
    - "Riusciresti a ripeterlo davanti a una bambina rom con lo zaino in spalla? È una persona come te, e nessuno ha il diritto di metterlo in dubbio."
  warning:
    - "Disumanizzare rom e sinti prepara il terreno a roghi e spedizioni punitive, che in Italia ci sono già stati. E la propaganda dell'odio etnico può essere reato."
roma.mockery:
  reason:
    - "Deridere rom e sinti per la loro origine è razzismo, anche quando il tono è leggero. Le battute ripetono un vecchio pregiudizio, e una risata non lo rende vero."
    - "Rom e sinti hanno una lingua antica e secoli di storia in questo Paese. Ridurli a una barzelletta alimenta il disprezzo che poi trovano cercando casa o lavoro."
  empathy:
    - "Tanti rom e sinti ascoltano certe battute in pausa pranzo e stanno zitti per non farsi scoprire. Intorno si ride, e loro si sentono più soli."
  question:
    - "Farebbe ridere lo stesso se il bersaglio fosse la tua famiglia, ogni giorno? Rom e sinti meritano rispetto anche quando si scherza."
  warning:
    - "Ridere di rom e sinti abitua a non prendere sul serio quello che subiscono. E i ragazzi ripetono quelle frasi in classe, contro un compagno in carne e ossa."
roma.exclusion:
  reason:
    - "Moltissimi rom e sinti sono italiani da generazioni, e la loro casa è qui. Cacciare o escludere qualcuno per la sua etnia è contro la Costituzione."
    - "Rom e sinti vivono in Italia dal Quattrocento, da ben prima che esistesse lo Stato italiano. Hanno gli stessi diritti di tutti, e nessuno può revocarli per antipatia."
  empathy:
    - "Per un bambino rom essere mandato via significa perdere in un giorno maestra, compagni e letto. Nessuna famiglia dovrebbe sentirsi indesiderata ovunque vada."
  question:
    - "Con quale diritto si può cacciare o escludere qualcuno perché è rom o sinto? I diritti non si tolgono per etnia, e l'Italia sa bene che cosa succede quando lo si fa."
  warning:
    - "Escludere rom e sinti da case, negozi o lavoro è una discriminazione vietata dalla legge. Istigare a farlo può essere reato, anche sui social."
roma.violence:
  reason:
    - "Invocare o applaudire la violenza contro rom e sinti è inaccettabile, qualunque sia il pretesto. Quest'odio ha portato allo sterminio nei lager, e ancora oggi provoca roghi e assalti."
    - "Nulla giustifica la violenza contro rom e sinti, nemmeno quando è solo augurata. La loro vita vale quanto ogni altra, e nessuno ha il diritto di metterla in pericolo."
  empathy:
    - "Ci sono famiglie rom che la notte si svegliano a ogni rumore per paura di un assalto. Hanno bambini da proteggere, e nessuno dovrebbe augurare loro violenza."
  question:
    - "Hai pensato che tra le persone di cui parli ci sono bambini e anziani? La violenza contro rom e sinti non è mai una soluzione, né una cosa da festeggiare."
  warning:
    - "Istigare alla violenza contro rom e sinti è inaccettabile e può essere reato. A Torino bastò un'accusa inventata perché una folla incendiasse le loro abitazioni."
roma.crime:
  reason:
    - "La responsabilità penale è personale e non si eredita con un cognome. Rom e sinti hanno diritto a essere giudicati uno per uno, per quello che fanno, come tutti."
    - "Rom e sinti sono operai, studenti, artigiani e infermiere, e molti tacciono le proprie origini per evitare accuse così. Non fanno notizia, ed è per questo che non li vedi."
  empathy:
    - "Pensa a che cosa vuol dire essere il primo sospettato ogni volta, fin dalle elementari. Tanti rom e sinti vivono così senza aver mai fatto nulla di male."
  question:
    - "Accetteresti di rispondere dei reati di chiunque abbia le tue stesse origini? Pretenderlo da rom e sinti è razzismo, non senso della giustizia."
  warning:
    - "Accusare rom e sinti in blocco chiude loro le porte del lavoro e li espone a ritorsioni. Quando diventa propaganda d'odio etnico, può essere reato."
roma.children:
  reason:
    - "I genitori rom e sinti amano i propri figli e vogliono per loro un futuro, come ogni genitore. I bambini si proteggono con scuola, casa e fatti accertati, non accusando un popolo."
    - "Accusare rom e sinti in blocco è un pregiudizio vecchio di secoli, e non protegge nessun bambino. La tutela dei minori si basa su fatti accertati, senza distinzioni di etnia."
  empathy:
    - "Ci sono madri rom guardate con sospetto perfino quando tengono per mano i propri figli. Anche i bambini se ne accorgono, e non capiscono che cosa abbiano fatto."
  question:
    - "In che modo disprezzare le loro famiglie aiuterebbe i bambini rom? Chi tiene all'infanzia chiede scuola e case dignitose, e lascia stare le accuse a un popolo."
  warning:
    - "Le accuse contro i rom in blocco mettono in pericolo proprio i bambini. A Ponticelli, a Napoli, intere famiglie dovettero fuggire con i figli dalle baracche prese d'assalto e incendiate."
roma.burden:
  reason:
    - "Rom e sinti lavorano e accedono ai servizi con le regole di tutti: nessun sussidio si ottiene per etnia. Tanti, anzi, devono tacere le proprie origini per non perdere il posto."
    - "Rom e sinti fanno i mestieri più diversi, nonostante le porte chiuse per un cognome o un indirizzo. Case e impieghi mancano a molti, e prendersela con loro non ne crea."
  empathy:
    - "Tanti rom e sinti vedono sfumare un colloquio appena si capisce chi sono. Subire il rifiuto e poi anche il rimprovero è una doppia umiliazione."
  question:
    - "Sai quanto è difficile trovare lavoro o casa quando basta un cognome rom per essere scartati? Il problema da risolvere è la discriminazione, non chi la subisce."
  warning:
    - "Le voci sui favori a rom e sinti hanno già portato folle sotto casa di famiglie con un alloggio regolarmente assegnato. A tremare dietro la porta c'erano dei bambini."
roma.disease:
  reason:
    - "Rom e sinti tengono alla salute e alla propria casa come chiunque altro. L'igiene non ha nulla a che vedere con l'etnia, e usarla per disprezzare un popolo è razzismo."
    - "La maggior parte di rom e sinti in Italia vive in normali abitazioni. Dove c'è degrado ci sono povertà e servizi che mancano, e si rimedia con quelli, non con il disprezzo."
  empathy:
    - "Ci sono bambini rom accanto a cui nessuno vuole sedersi, per frasi sentite dagli adulti. È un'umiliazione che può togliere la voglia di andare a scuola."
  question:
    - "Che cosa c'entra l'etnia con l'igiene o con la cura di un quartiere? Niente: rom e sinti vogliono vivere in un posto sano come tutti, e denigrarli è razzismo."
  warning:
    - "Questo stigma rende ancora più difficile a rom e sinti trovare casa o farsi curare. Così l'emarginazione cresce, e nessun quartiere ci guadagna."
roma.integration:
  reason:
    - "La maggior parte di rom e sinti in Italia vive in normali case, studia e lavora. I campi sono soprattutto il frutto di politiche di segregazione, criticate anche dal Consiglio d'Europa."
    - "Rom e sinti sono parte dell'Italia da secoli, e alcuni hanno combattuto nella Resistenza. Avere una propria lingua e una propria cultura non li rende meno di casa."
  empathy:
    - "Tante famiglie rom cercano un affitto e si vedono riattaccare il telefono appena dicono il cognome. Sentirsi poi dare la colpa dell'esclusione è amarissimo."
  question:
    - "Ti sembra giusto chiudere le porte a rom e sinti e poi dare a loro la colpa dell'esclusione? La convivenza comincia dal togliere di mezzo il pregiudizio."
  warning:
    - "Trattare rom e sinti da estranei spinge altri a negare loro lavoro e casa. È così che la discriminazione finisce per colpire anche i loro figli."
indigenous_people.general:
  reason:
    - "Disprezzare i popoli indigeni per quello che sono è razzismo. Sono migliaia di popoli diversi, fatti di persone con la stessa dignità e gli stessi diritti di tutti."
    - "I pregiudizi sui popoli indigeni sono nati per giustificare chi prendeva le loro terre. Ripeterli oggi è razzismo, e non dice nulla di chi sono davvero."
  empathy:
    - "Le persone indigene vivono nel presente, usano i social e leggono anche commenti come questo. Ci ritrovano lo stesso razzismo che ha segnato i loro nonni."
    - "Molte famiglie indigene hanno dovuto lottare perfino per parlare la propria lingua. Il razzismo, anche scritto da lontano, colpisce ferite ancora aperte."
  question:
    - "Quanto di ciò che sai sui popoli indigeni viene dalla loro voce? Giudicarli in blocco, senza ascoltarli, è razzismo."
    - "Come può un solo giudizio valere per tutti i popoli indigeni, dall'Artico all'Amazzonia? Sono diversissimi tra loro, e liquidarli in blocco è razzismo."
  warning:
    - "Il razzismo verso i popoli indigeni rende più facile calpestare i loro diritti nell'indifferenza generale. Anche un commento contribuisce a quel clima."
    - "Attaccare le persone indigene per la loro origine viola le regole dei principali social. Il razzismo non pesa meno solo perché il bersaglio sembra lontano."
indigenous_people.insult:
  reason:
    - "Insultare le persone indigene per la loro origine è razzismo. Appartenere a un popolo, con la sua lingua e la sua storia, non è mai motivo di vergogna."
    - "Le offese ai popoli indigeni vengono dritte dal vocabolario coloniale. Non erano argomenti allora e non lo sono diventate con il tempo."
  empathy:
    - "A generazioni di bambini indigeni è stato insegnato a vergognarsi di sé. Ogni insulto colpisce chi sta ancora lavorando per lasciarsi alle spalle quella vergogna."
  question:
    - "Ti sembra giusto offendere qualcuno solo perché appartiene a un popolo indigeno? Disprezzare le persone per le loro origini è razzismo, a qualsiasi latitudine."
  warning:
    - "Gli insulti razzisti alle persone indigene violano le regole dei principali social. E restano in rete con il nome di chi li ha scritti."
indigenous_people.dehumanisation:
  reason:
    - "Le persone indigene sono esseri umani con la tua stessa dignità. Negarlo è servito per secoli a giustificare massacri e schiavitù."
    - "L'Europa arrivò a esporre persone indigene al pubblico come attrazioni, e oggi se ne vergogna. Il linguaggio che toglie loro umanità appartiene a quella stessa storia."
  empathy:
    - "Ci sono famiglie indigene che aspettano ancora di riavere dai musei i resti dei propri antenati. Sanno bene che cosa significa non essere trattati da persone."
  question:
    - "A chi ha fatto comodo, nella storia, negare l'umanità dei popoli indigeni? A chi voleva le loro terre, ed è un linguaggio che non merita eredi."
  warning:
    - "Disumanizzare i popoli indigeni aiuta chi ancora oggi li caccia e li uccide a restare impunito. E la propaganda della superiorità razziale può essere reato."
indigenous_people.mockery:
  reason:
    - "I popoli indigeni sono comunità vive, non macchiette da film western. Ridere della loro identità è razzismo, anche quando sembra uno scherzo innocente."
    - "Nomi, abiti e riti dei popoli indigeni hanno un significato, e a lungo sono stati perfino proibiti. Deriderli prolunga la stessa umiliazione."
  empathy:
    - "Tanti ragazzi indigeni vedono la propria cultura comparire quasi solo come caricatura. È difficile crescere sereni quando ciò che ami fa da barzelletta agli altri."
  question:
    - "Rideresti allo stesso modo di ciò che era sacro per i tuoi nonni? I popoli indigeni meritano lo stesso rispetto, anche quando si scherza."
  warning:
    - "Finché i popoli indigeni restano una barzelletta, è facile ignorarli quando chiedono acqua, terra e giustizia. Lo scherno ha un costo, e lo pagano loro."
indigenous_people.exclusion:
  reason:
    - "I popoli indigeni vivevano nelle loro terre prima che esistessero gli Stati di oggi. Hanno pieno diritto di restarci e di contare, come riconoscono le Nazioni Unite."
    - "I diritti delle persone indigene non sono una concessione da ritirare. Deportazioni e segregazione sono state crimini, e hanno lasciato solo lutti."
  empathy:
    - "Molte famiglie indigene ricordano ancora il giorno in cui furono portate via dalla propria terra. Sentirsi di nuovo indesiderate riapre quella ferita."
  question:
    - "Con quale diritto si esclude da un Paese chi lo abitava per primo? Le persone indigene sono a casa loro, con gli stessi diritti di tutti."
  warning:
    - "Gli appelli a escludere i popoli indigeni danno forza a chi vuole cacciarli davvero. E istigare alla discriminazione etnica può essere reato."
indigenous_people.violence:
  reason:
    - "La violenza contro i popoli indigeni ha già cancellato intere comunità. Invocarla o celebrarla è inaccettabile, oggi come ieri."
    - "Ancora oggi delle persone indigene vengono uccise perché difendono la propria terra, come Berta Cáceres in Honduras. Nulla giustifica quella violenza, nemmeno a parole."
  empathy:
    - "Tante famiglie indigene piangono parenti uccisi o scomparsi senza aver mai avuto giustizia. Meritano rispetto per quel dolore, mai altra violenza."
  question:
    - "Non ti sembra che i popoli indigeni abbiano già subito troppa violenza? Augurarla o applaudirla è inaccettabile, chiunque sia il bersaglio."
  warning:
    - "Istigare alla violenza contro le persone indigene può essere reato, come per ogni gruppo etnico. Sono parole da rifiutare, perché c'è chi le mette in pratica."
indigenous_people.inferiority:
  reason:
    - "I popoli indigeni hanno creato città, calendari e tecniche agricole da cui il mondo ha imparato. Le graduatorie tra popoli sono un'invenzione coloniale, senza basi scientifiche."
    - "Capacità e carattere non dipendono dall'origine, e questo vale anche per le persone indigene. Sminuirle è un pregiudizio coloniale, nato per giustificare il furto delle loro terre."
  empathy:
    - "Ci sono studenti indigeni che entrano in aula sapendo di essere già stati giudicati. Portarsi addosso uno stereotipo vecchio di secoli è una fatica ingiusta."
  question:
    - "Chi ha stabilito che il nostro modo di vivere sia la misura di tutti gli altri? I popoli indigeni non valgono meno di nessuno, e sostenerlo è razzismo."
  warning:
    - "Con idee così si giustificò il togliere i bambini indigeni alle loro famiglie. Rimetterle in circolo alimenta discriminazioni che durano ancora."
indigenous_people.burden:
  reason:
    - "I diritti dei popoli indigeni sulla terra nascono dal fatto che ci vivevano già, e spesso da trattati firmati e poi violati. Restituire ciò che è stato tolto è giustizia."
    - "Le persone indigene lavorano e mantengono famiglie come tutti, spesso con meno scuole e ospedali a disposizione. Le tutele servono a ridurre uno svantaggio reale."
  empathy:
    - "Ci sono comunità indigene che aspettano ancora l'acqua potabile sulla terra dei propri antenati. Sentirsi rinfacciare quel poco che hanno ottenuto è amaro."
  question:
    - "Se ti portassero via la casa e te ne rendessero una stanza, lo chiameresti un regalo? I popoli indigeni chiedono ciò che spetta loro."
  warning:
    - "Presentare i diritti dei popoli indigeni come favori aiuta chi vuole mettere le mani sulle loro terre. A rimetterci sono comunità che hanno già perso moltissimo."
indigenous_people.denial:
  reason:
    - "Massacri, deportazioni e bambini tolti ai popoli indigeni sono documentati dagli archivi degli stessi colonizzatori. Canada e Australia hanno chiesto ufficialmente scusa."
    - "Nessun progresso giustifica ciò che è stato fatto ai popoli indigeni. Già all'epoca c'era chi lo denunciava come un crimine, come il frate Bartolomé de las Casas."
  empathy:
    - "Molte persone indigene strappate da bambine alle famiglie sono ancora vive. Sentir negare o scusare quello che hanno passato è subirlo un'altra volta."
  question:
    - "Sai che diversi governi e la Chiesa hanno chiesto perdono per i crimini contro i popoli indigeni? Quei crimini sono storia documentata, e non hanno scusanti."
  warning:
    - "Negare o scusare i crimini contro i popoli indigeni rende più facile ripeterli. In Amazzonia le invasioni delle loro terre sono cronaca di oggi."
immigrants.general:
  reason:
    - "Prendersela con i migranti in blocco è xenofobia, e non risolve nessun problema. Ognuno risponde di quello che fa, non del Paese in cui è nato o di ciò che fanno altri."
    - "Dietro la parola migranti ci sono persone con storie diversissime, e farne un unico bersaglio è xenofobia. Di immigrazione si può discutere senza disprezzare nessuno."
    - "Milioni di italiani sono emigrati, e all'estero hanno trovato la stessa ostilità che oggi tocca ai migranti. Era xenofobia quando colpiva i nostri nonni, e lo è anche adesso."
    - "Le regole sull'immigrazione le decidono governi e parlamenti, ed è a loro che vanno rivolte le critiche. Sfogarsi sui migranti è xenofobia, e colpisce proprio chi ha meno voce in capitolo."
    - "Nascere da una parte o dall'altra di un confine è un caso, non un merito né una colpa. Guardare i migranti dall'alto in basso per questo è xenofobia."
    - "Nessun titolo e nessun episodio raccontano la vita di milioni di immigrati. Giudicarli tutti da lì dà un'immagine falsa, ed è così che cresce la xenofobia."
    - "La dignità di una persona non dipende dal passaporto né dal permesso di soggiorno. La Costituzione riconosce i diritti inviolabili a ogni essere umano, migranti compresi, e la xenofobia non li cancella."
    - "Attaccare i migranti non alza uno stipendio, non accorcia una lista d'attesa e non rende più sicura una strada. La xenofobia offre un bersaglio comodo e lascia i problemi dove sono."
    - "Chi emigra cerca quello che cercheremmo tutti: sicurezza, lavoro, un futuro per i figli. Farne una colpa ai migranti è xenofobia, e al posto loro nessuno di noi lo accetterebbe."
    - "Gli immigrati sono già parte di questo Paese, nelle classi, nei condomini e nelle famiglie. Parlarne come di una massa senza volto è xenofobia, e fa torto a persone che incontri ogni giorno."
  empathy:
    - "Questi commenti li leggono anche persone immigrate che vivono qui da una vita, e i loro figli. La xenofobia li fa sentire indesiderati nel posto che chiamano casa."
    - "Ricominciare in un altro Paese, lontano dai propri cari, è già abbastanza duro. I migranti non meritano di trovare anche la xenofobia ogni volta che aprono il telefono."
  question:
    - "Vorresti che si parlasse così di un tuo parente andato a vivere all'estero? I migranti meritano lo stesso rispetto, e negarglielo è xenofobia."
    - "Che merito abbiamo nell'essere nati qui invece che altrove? Nessuno, ed è per questo che la xenofobia verso i migranti non sta in piedi."
  warning:
    - "La xenofobia dei commenti diventa affitti negati, insulti sull'autobus e a volte botte. Per i migranti le conseguenze sono molto concrete."
    - "Attaccare i migranti per la loro origine va contro le regole dei principali social. E un commento xenofobo resta pubblico, accanto al tuo nome, molto più a lungo della rabbia."
immigrants.insult:
  reason:
    - "Insultare i migranti per la loro provenienza è xenofobia, non un'opinione sull'immigrazione. Offese così le hanno subite anche gli italiani all'estero, ed erano ingiuste allora come oggi."
    - "Essere nati altrove non è una colpa, e i migranti hanno diritto al rispetto come chiunque. Gli insulti non risolvono un solo problema e non dimostrano nulla."
    - "Si può volere qualsiasi politica sull'immigrazione senza insultare un solo migrante. Quando si passa alle offese, la politica è finita e resta la xenofobia."
    - "Dei migranti che insulti non conosci il nome, la storia né il motivo per cui sono partiti. Un disprezzo fondato solo sulla provenienza è xenofobia."
    - "Attraversare un confine non fa perdere a nessuno il diritto al rispetto. Offendere i migranti è xenofobia, e colpisce persone che di rado hanno modo di rispondere."
  empathy:
    - "Spesso sono i figli dei migranti a leggere per primi frasi così, e a sperare che i genitori non le vedano. Nessun ragazzo dovrebbe avere questo pensiero."
  question:
    - "Lo diresti in faccia a una persona immigrata che incontri ogni mattina? Dietro uno schermo l'offesa è la stessa, ed è altrettanto ingiusta."
  warning:
    - "Offendere pubblicamente una persona immigrata per la sua origine può essere diffamazione aggravata dall'odio. Sui social valgono le stesse leggi che fuori."
immigrants.dehumanisation:
  reason:
    - "I migranti sono persone, con un nome, una famiglia e la tua stessa dignità. Non si smette di essere umani passando un confine."
    - "Si può pensarla in molti modi sull'immigrazione, ma l'umanità dei migranti non è in discussione. Negarla serve solo a rendere sopportabile ciò che viene fatto loro."
  empathy:
    - "Ognuno dei migranti di cui parli ha qualcuno che aspetta una sua telefonata. Sono figli, madri e fratelli, e parole così li feriscono come ferirebbero te."
  question:
    - "Sai che i giornali americani descrivevano con lo stesso disprezzo gli emigrati italiani? Erano persone, esattamente come i migranti di oggi."
  warning:
    - "Quando si smette di parlare dei migranti come persone, sfruttarli o aggredirli diventa più facile. Per questo i principali social vietano un linguaggio simile."
immigrants.mockery:
  reason:
    - "Deridere i migranti non è un argomento: è disprezzo, anche quando passa per ironia. Emigrare è toccato anche a milioni di italiani, e nessuno di loro meritava lo scherno."
    - "Una battuta sui migranti non è un argomento: fa solo passare il disprezzo per leggerezza. Di mezzo ci sono vite vere, e meritano di essere prese sul serio."
  empathy:
    - "Dietro quello che qui fa ridere, per tanti migranti ci sono addii, paura e persone perse per strada. Vederlo trasformato in uno scherzo fa male."
  question:
    - "Rideresti anche se a emigrare fosse stato qualcuno a cui vuoi bene? I migranti meritano rispetto, e un'umiliazione resta tale anche se detta con ironia."
  warning:
    - "A forza di ridere dei migranti ci si abitua a non provare più nulla per quello che subiscono. E i ragazzi ripetono le stesse frasi ai compagni di banco."
immigrants.exclusion:
  reason:
    - "I migranti sono persone con dei diritti, e nessuno può essere cacciato o escluso solo per la sua origine. Tantissimi hanno qui casa, lavoro e figli, e le espulsioni collettive sono vietate."
    - "I diritti fondamentali valgono per ogni persona, migranti compresi, e l'asilo è scritto nella Costituzione. Nessuno può essere escluso solo per il posto in cui è nato."
  empathy:
    - "Ci sono figli di migranti che leggono frasi così e chiedono ai genitori se dovranno lasciare la scuola e gli amici. Per loro casa è questa."
  question:
    - "Diresti lo stesso degli italiani che vivono a Londra, a Berlino o a Buenos Aires? Chi è immigrato qui ha la stessa dignità, e non si caccia la gente per la sua origine."
  warning:
    - "Gli appelli a cacciare i migranti incoraggiano chi nega loro casa e lavoro. E istigare alla discriminazione per origine o nazionalità può essere reato."
immigrants.violence:
  reason:
    - "Augurare violenza o morte ai migranti, o rallegrarsene, è inaccettabile, comunque la si pensi sull'immigrazione. La loro vita vale quanto la tua e quella dei tuoi cari."
    - "La vita dei migranti vale quanto la tua, e la violenza non è mai una risposta. Anche davanti al fatto più grave, in uno Stato di diritto decidono i giudici."
  empathy:
    - "Tra i migranti morti a Lampedusa e a Cutro c'erano bambini, con famiglie che ancora li piangono. Nessuno merita che gli si auguri violenza o morte."
  question:
    - "Lo scriveresti ancora se conoscessi il nome e il volto di uno di quei migranti? La violenza e la morte non si augurano e non si festeggiano, per nessuno."
  warning:
    - "Istigare alla violenza contro i migranti per la loro origine è inaccettabile e può essere reato. In Italia c'è già stato chi è passato dalle parole agli spari."
immigrants.crime:
  reason:
    - "Di un reato risponde chi lo commette, non chi è nato nello stesso Paese. I migranti vogliono quartieri sicuri quanto chiunque altro, perché ci vivono con i loro figli."
    - "Milioni di immigrati vivono e lavorano qui senza mai finire in cronaca, e non rispondono dei reati altrui. La sicurezza si fa con indagini e processi, non giudicando dal passaporto."
    - "Un reato è grave per il male che fa, non per la nazionalità di chi lo commette. Usarlo per accusare i migranti non dà giustizia alle vittime e colpisce solo altri innocenti."
    - "La responsabilità penale è personale, e questo vale per gli immigrati come per chiunque. Sospettarli tutti è la stessa ingiustizia che subirono tanti italiani all'estero."
  empathy:
    - "Dopo ogni brutta notizia, tante persone immigrate si sentono addosso gli sguardi di tutti. Pagano per qualcosa che non hanno fatto e che spaventa anche loro."
  question:
    - "Quando un reato lo commette un italiano, ti senti chiamato a risponderne? La responsabilità è personale, e lo è anche per i migranti."
  warning:
    - "Indicare i migranti come colpevoli in blocco incoraggia ronde e vendette contro chi non c'entra. Il risultato è più violenza, non più sicurezza."
immigrants.terrorism:
  reason:
    - "Molti rifugiati sono scappati proprio dal terrorismo, che ha distrutto le loro città. Di un attentato risponde chi lo compie, non chi cerca un posto sicuro."
    - "Il terrorismo si ferma con indagini su persone e fatti precisi, e l'Italia lo ha conosciuto anche fatto in casa. Sospettare di tutti i migranti non protegge nessuno."
  empathy:
    - "Ci sono rifugiati che hanno perso un familiare in un attentato e qui si vedono accostare agli assassini. È difficile immaginare un'offesa più dolorosa."
  question:
    - "Che senso ha confondere chi fugge dalla violenza con chi la semina? I migranti hanno diritto a essere giudicati per quello che fanno, uno per uno."
  warning:
    - "Gettare questo sospetto sui migranti regala agli estremisti la paura e le divisioni che cercano. E fa di famiglie innocenti un bersaglio."
immigrants.sexual_danger:
  reason:
    - "Di una violenza sessuale risponde chi la commette, qualunque passaporto abbia. Accusare i migranti in blocco non protegge nessuna donna e non rende giustizia a nessuna vittima."
    - "Le violenze più gravi sulle donne sono commesse soprattutto da partner, ex e conoscenti. Servono prevenzione e centri antiviolenza, non il sospetto su tutti i migranti."
  empathy:
    - "Tante donne migranti hanno subito violenza, e tanti padri immigrati temono per le figlie come ogni padre. Accuse così feriscono anche loro."
  question:
    - "La violenza sulle donne è forse meno grave quando il colpevole è nato qui? Va condannata sempre, senza usare le vittime contro i migranti."
  warning:
    - "Voci di questo tipo sui migranti hanno già scatenato pestaggi contro persone che non c'entravano nulla. Alle vittime di abusi non è servito a niente."
immigrants.burden:
  reason:
    - "Gli immigrati lavorano e pagano tasse e contributi con le regole di tutti, e prendersela con loro non aiuta chi è in difficoltà. I fondi dell'accoglienza, poi, vanno soprattutto ai servizi, non in tasca ai migranti."
    - "Case popolari e sussidi si assegnano con requisiti e graduatorie, e per gli immigrati le condizioni sono spesso più severe. Togliere diritti a loro non ne dà a nessun altro."
    - "Prendersela con gli immigrati non migliora né i servizi né le pensioni di nessuno. Gli aiuti pubblici hanno requisiti fissati dalla legge, e averne bisogno non è una colpa."
    - "La povertà in Italia colpisce le famiglie immigrate più spesso delle altre, altro che privilegi. Mettere chi fatica contro chi fatica non porta un euro in più a nessuno."
  empathy:
    - "Tante persone immigrate fanno i conti con le stesse bollette e le stesse liste d'attesa di tutti. Sentirsi dare la colpa anche di quelle è umiliante."
  question:
    - "Sono stati i migranti a decidere stipendi, pensioni e fondi alla sanità? Chi è in difficoltà merita risposte vere, non qualcuno più povero con cui prendersela."
  warning:
    - "Le voci sui soldi ai migranti alimentano una guerra tra poveri in cui perdono tutti. Il rancore cresce, e nessuno ottiene una casa o una visita in più."
immigrants.jobs:
  reason:
    - "I salari li abbassa chi sfrutta, non i migranti che vengono sfruttati. Il lavoro si difende insieme, con contratti regolari e controlli uguali per tutti."
    - "I posti di lavoro non sono un numero fisso da spartire. Gli immigrati fanno acquisti, aprono imprese e assumono, e così creano lavoro anche per altri."
  empathy:
    - "Un lavoratore immigrato ha la stessa paura di non arrivare a fine mese, e spesso rischia anche il permesso di soggiorno. È un collega, e merita di essere trattato da tale."
  question:
    - "Chi decide di pagare in nero o sotto contratto, il lavoratore immigrato o chi lo assume? Prendersela con il più ricattabile è ingiusto e lascia tutto com'è."
  warning:
    - "Dividere i lavoratori tra italiani e immigrati fa comodo a caporali e sfruttatori. Più una parte è isolata, più si abbassano le tutele di tutti."
immigrants.takeover:
  reason:
    - "I migranti sono persone in cerca di lavoro e sicurezza, come lo furono milioni di italiani, e trattarli da nemici è ingiusto. Sono una minoranza della popolazione, e ognuno è partito per ragioni sue."
    - "Chi arriva in un Paese si aggiunge a chi c'è già, e nessuno smette di essere italiano perché ha un vicino immigrato. L'Italia è fatta da sempre di arrivi e partenze."
    - "I migranti sono persone che decidono ognuna della propria vita, senza nessuna regia alle spalle. Si parte da sempre per lavoro, per la famiglia o per salvarsi, e farne uno spauracchio serve solo a seminare paura."
    - "Gli immigrati e i loro figli fanno parte dell'Italia, e nessuno è meno a casa propria per questo. Quei ragazzi crescono con l'accento della loro città e studiano Dante con tutti gli altri."
  empathy:
    - "Una famiglia immigrata che accompagna i figli a scuola sogna soltanto una vita tranquilla. Scoprire di essere vista come un nemico fa male e fa paura."
  question:
    - "I milioni di italiani partiti per le Americhe avevano un piano, o cercavano una vita migliore? Per i migranti di oggi è lo stesso, e trattarli da nemici è ingiusto."
  warning:
    - "Dipingere i migranti come nemici ha già ispirato stragi, come a Christchurch e a El Paso. Diffondere quell'idea dà argomenti a chi cerca un bersaglio."
immigrants.disease:
  reason:
    - "Salute e igiene non dipendono dal passaporto, e usarle contro i migranti è un vecchio pregiudizio. Lo subirono anche gli italiani all'estero, ed era ingiusto allora come oggi."
    - "I migranti partono in genere in buona salute, e chi sbarca viene visitato all'arrivo. A far ammalare sono povertà e abbandono, ed è su quelli che bisogna intervenire."
  empathy:
    - "Vedere la gente scostarsi o cambiare posto è un'umiliazione che tanti migranti conoscono bene. Hanno cura di sé e dei propri figli, e meritano un altro sguardo."
  question:
    - "Sai che le stesse cose si dicevano degli italiani sbarcati a New York? Era un pregiudizio allora, e lo è oggi verso i migranti."
  warning:
    - "Lo stigma tiene i migranti lontani da medici e ambulatori, per vergogna o per paura. È un danno per loro e per la salute di tutti."
immigrants.dishonesty:
  reason:
    - "Le ragioni di chi chiede asilo le valutano commissioni e giudici, caso per caso, e non si indovinano da lontano. Aspetto, età e provenienza non raccontano che cosa ha passato un rifugiato."
    - "Si fugge da guerre, ma anche da torture, dittature e persecuzioni che non fanno notizia. Ogni migrante ha diritto a far esaminare la sua storia prima di essere giudicato."
  empathy:
    - "Molti rifugiati non riescono a raccontare nemmeno ai propri cari quello che hanno passato. Essere messi in dubbio da chi non li conosce aggiunge dolore al dolore."
  question:
    - "Che cosa dovrebbe succederti per spingerti ad attraversare un deserto e un mare? I migranti non lo fanno per capriccio, e le loro ragioni meritano ascolto."
  warning:
    - "Screditare in partenza i richiedenti asilo rende più facile rimandare qualcuno dai suoi persecutori. È un errore che può costare una vita."
immigrants.integration:
  reason:
    - "Tanti migranti studiano l'italiano la sera dopo il lavoro, e i loro figli parlano perfino i nostri dialetti. La cultura italiana si è sempre nutrita di incontri, dalla cucina all'arte."
    - "Far parte di un Paese significa rispettarne le leggi, non cancellare le proprie radici. I migranti tengono alle loro come gli italiani all'estero tengono alle nostre."
  empathy:
    - "Imparare una lingua da adulti, tra turni e figli, richiede anni e molto coraggio. Tanti migranti ci provano ogni giorno, e il disprezzo rende tutto più difficile."
  question:
    - "Ti sentiresti a casa in un posto dove ti ripetono che non ti vogliono? I migranti fanno già parte delle nostre città, e la convivenza comincia dal rispetto."
  warning:
    - "Trattare i migranti da corpo estraneo li spinge fuori da case, lavori e amicizie. Così si creano proprio le divisioni che si dice di temere."
immigrants.inferiority:
  reason:
    - "Intelligenza e valore non dipendono dal Paese di nascita. Tra i migranti c'è ogni tipo di mestiere e di studio, e la dignità non si misura comunque con un diploma."
    - "Parlare con un accento significa conoscere almeno un'altra lingua. Molti immigrati hanno titoli che qui non vengono riconosciuti, e giudicarli a prima vista è solo pregiudizio."
  empathy:
    - "Ci sono persone immigrate che nel loro Paese insegnavano o curavano, e qui vengono trattate come bambini. Essere sottovalutati ogni giorno logora."
  question:
    - "Come te la caveresti ricominciando da zero, in un'altra lingua e senza conoscere nessuno? I migranti lo fanno, e non valgono meno di chi è nato qui."
  warning:
    - "Guardare i migranti dall'alto in basso rende normale pagarli meno e trattarli peggio. E propagandare idee di superiorità etnica può essere reato."
immigrants.rescue:
  reason:
    - "Soccorrere chi rischia di annegare è un obbligo del diritto del mare, e vale per i migranti come per chiunque. Prima si salvano le vite, poi si discute di tutto il resto."
    - "Aiutare i migranti in pericolo significa salvare vite, ed è un dovere. Si parte anche quando in mare non c'è nessuno a soccorrere, e senza quelle navi chi naufraga resta solo."
  empathy:
    - "Chi soccorre i migranti si ritrova in braccio bambini gelati e persone che chiedono dove sia un fratello. Per loro quella mano tesa è la differenza tra vivere e morire."
  question:
    - "Se su quella barca ci fosse qualcuno che ami, che cosa vorresti che facesse la nave più vicina? Salvare i migranti è un dovere, come salvare chiunque."
  warning:
    - "Screditare chi aiuta i migranti espone i volontari a minacce e scoraggia i soccorsi. E in mare ogni ritardo si paga in vite umane."
immigrants.belonging:
  reason:
    - "Italiani si nasce e si diventa, e chi lo diventa lo è a pieno titolo. La Costituzione non prevede cittadini di serie B, e questo vale per gli immigrati e i loro figli."
    - "I figli degli immigrati crescono con le stesse scuole, canzoni e interrogazioni di tutti. L'appartenenza si costruisce vivendo in un posto, non si legge nel cognome."
  empathy:
    - "Tanti figli di immigrati sognano in italiano e non hanno mai vissuto altrove. Sentirsi dire che non sono di qui significa restare senza un posto nel mondo."
  question:
    - "Perché chi vive qui e ha qui tutti gli affetti dovrebbe sentirsi un ospite per sempre? Essere immigrati, o figli di immigrati, non rende nessuno meno parte di questo Paese."
  warning:
    - "Ripetere ai figli degli immigrati che resteranno sempre stranieri li spinge a sentirsi tali, o ad andarsene. A perderci è tutto il Paese."
gay_people.general:
  reason:
    - "Prendersela con le persone gay e lesbiche per quello che sono è omofobia. L'orientamento sessuale non fa male a nessuno e non dice nulla del valore di una persona."
    - "Le persone gay e lesbiche vivono, lavorano e amano come tutti, senza togliere niente a nessuno. Trattarle con disprezzo è omofobia, anche quando la si chiama opinione."
    - "Essere gay o lesbica è una variante naturale della sessualità umana, come riconoscono medici e psicologi. L'omofobia invece si impara, e per fortuna si può anche disimparare."
    - "Nessuno sceglie di chi innamorarsi, che sia etero, gay o lesbica. Farne un motivo di scherno o di condanna è omofobia, ed è ingiusto quanto prendersela con chi è mancino."
    - "Le persone gay e lesbiche non hanno bisogno dell'approvazione di nessuno per vivere alla luce del sole. Il fastidio di qualcuno non è un argomento, e trasformarlo in un attacco è omofobia."
    - "A una persona etero nessuno rinfaccia il suo orientamento, qualunque cosa dica o faccia. Gay e lesbiche hanno diritto allo stesso trattamento, e usare un altro metro è omofobia."
    - "Gay e lesbiche ci sono sempre stati, in ogni Paese e in ogni ambiente. L'omofobia non ha mai cambiato l'orientamento di nessuno, ha solo costretto tante persone a nascondersi."
    - "Sapere che qualcuno è gay o lesbica non ti dice che carattere ha, come vota o come vive. Tutto quello che si pretende di dedurne è uno stereotipo omofobo."
    - "La pari dignità scritta nella Costituzione vale per intero anche per gay e lesbiche. Ognuno può avere le sue convinzioni, ma nessuna dà il diritto di umiliare gli altri per chi amano."
    - "Il rispetto per le persone gay e lesbiche non costa niente a nessuno. L'omofobia invece costa moltissimo: amicizie perse, famiglie divise, ragazzi che hanno paura di andare a scuola."
  empathy:
    - "Tra chi legge può esserci un ragazzo gay o una ragazza lesbica che non ha ancora trovato il coraggio di dirlo a casa. L'omofobia li fa sentire soli, ma non hanno nulla di sbagliato."
    - "Tante coppie gay e lesbiche si guardano intorno prima di darsi la mano. È l'omofobia di ogni giorno a insegnarglielo, anche quella dei commenti."
  question:
    - "Perché qualcuno dovrebbe meritare meno rispetto per il fatto di essere gay o lesbica? Non toglie nulla alla tua vita, mentre l'omofobia rende la sua molto più dura."
    - "E se a leggerti fosse una persona cara che non ti ha mai detto di essere gay o lesbica? L'omofobia ferisce spesso molto più vicino di quanto si pensi."
  warning:
    - "L'omofobia dei commenti dà coraggio a chi bullizza e aggredisce le persone gay e lesbiche. Quello che qui sembra uno sfogo, fuori lo paga qualcuno."
    - "Attaccare le persone gay e lesbiche va contro le regole dei principali social. E un commento omofobo lo leggono anche colleghi, amici e parenti, che se ne ricorderanno."
gay_people.insult:
  reason:
    - "Usare l'omosessualità come insulto o come motivo di disprezzo è omofobia. Essere gay o lesbica è normale, e non toglie a nessuno il diritto al rispetto."
    - "Le persone gay e lesbiche non devono piacere a tutti per avere diritto al rispetto. Si può dissentire da chiunque senza tirare in ballo chi ama."
    - "Essere gay o lesbica non ha nulla di vergognoso, e nessun insulto può cambiare questo fatto. Di un'offesa omofoba resta soltanto la voglia di ferire."
    - "Le offese a gay e lesbiche sono le stesse che usano i bulli nei corridoi delle scuole. Scritte in pubblico, insegnano ai ragazzi che l'omofobia è permessa."
    - "Chiunque sia il bersaglio, un'offesa omofoba colpisce tutte le persone gay e lesbiche che la leggono. Non hanno fatto nulla per meritarla, e l'abitudine non la rende innocua."
  empathy:
    - "Per molte persone gay e lesbiche gli insulti sono cominciati a scuola, prima ancora di capire chi fossero. Ogni nuova offesa le riporta in quel corridoio."
  question:
    - "Useresti le stesse parole se tuo figlio ti dicesse di essere gay? Chi le legge è comunque figlio di qualcuno, e merita lo stesso rispetto."
  warning:
    - "Gli insulti alle persone gay e lesbiche violano le regole dei principali social. Se prendono di mira qualcuno in particolare, possono anche essere diffamazione."
gay_people.dehumanisation:
  reason:
    - "Le persone gay e lesbiche sono esseri umani con la tua stessa dignità. Amare qualcuno del proprio sesso non toglie un briciolo di umanità a nessuno."
    - "Negare l'umanità degli uomini gay ha portato al confino fascista e ai triangoli rosa nei lager. È un linguaggio che la storia ha già condannato."
  empathy:
    - "Un adolescente gay che legge parole così può arrivare a crederci. Ha bisogno di sapere il contrario: la sua vita vale, esattamente com'è."
  question:
    - "Riusciresti a dirlo alla madre di un ragazzo gay, guardandola negli occhi? Stai parlando di persone, e nessun fastidio autorizza a dimenticarlo."
  warning:
    - "Chi aggredisce le persone gay e lesbiche ha prima imparato a non vederle come persone. Questo linguaggio glielo insegna, e i principali social lo vietano."
gay_people.mockery:
  reason:
    - "Ridere di qualcuno perché è gay o lesbica è omofobia, anche con un tono leggero. L'orientamento di una persona non è una barzelletta."
    - "Le battute sulle persone gay funzionano solo se si pensa che esserlo sia umiliante. Tolto quel pregiudizio, non resta niente da ridere."
  empathy:
    - "Per tante persone gay e lesbiche il bullismo è cominciato con una risata tra i banchi. A chi ride passa in un attimo, a chi la subisce può pesare per anni."
  question:
    - "Che cosa c'è da ridere nel fatto che qualcuno sia gay o lesbica? Niente, e l'omofobia resta tale anche quando si presenta come una battuta."
  warning:
    - "Le prese in giro sulle persone gay vengono copiate dai ragazzi e finiscono addosso a un compagno di classe. C'è chi per questo ha lasciato la scuola."
gay_people.exclusion:
  reason:
    - "Le persone gay e lesbiche hanno pieno diritto al loro posto nel lavoro, nei quartieri e nella vita pubblica. La pari dignità è scritta nella Costituzione e vale per tutti."
    - "Il fascismo mandava gli uomini gay al confino, e la Repubblica è nata sul principio opposto. I diritti non dipendono da chi si ama né dal gradimento altrui."
  empathy:
    - "Ci sono ragazzi gay e ragazze lesbiche messi alla porta dalla loro stessa famiglia. Leggere che non li si vuole nemmeno altrove li lascia ancora più soli."
  question:
    - "A quale dei tuoi diritti rinunceresti perché a uno sconosciuto non piace chi ami? Alle persone gay e lesbiche non si può chiedere nulla di diverso."
  warning:
    - "Gli appelli a escludere le persone gay e lesbiche diventano stanze rifiutate e posti negati. Sul lavoro, discriminare per l'orientamento sessuale è illegale."
gay_people.violence:
  reason:
    - "Invocare o approvare la violenza contro le persone gay e lesbiche è inaccettabile. In Italia c'è chi viene picchiato per un bacio, e queste parole incoraggiano chi aggredisce."
    - "Nessuna convinzione dà il diritto di fare o augurare del male alle persone gay e lesbiche. Vivere senza subire violenza spetta a tutti, senza condizioni."
  empathy:
    - "Tante persone gay e lesbiche scelgono la strada di casa pensando a dove potrebbero essere aggredite. Nessuno merita violenza, né di vivere con questo pensiero."
  question:
    - "Davvero qualcuno dovrebbe soffrire per la persona che ama? La violenza contro gay e lesbiche non ha giustificazioni, nemmeno quando è solo augurata."
  warning:
    - "Minacciare qualcuno o istigare alla violenza può essere reato, anche online. Contro le persone gay e lesbiche è inaccettabile come contro chiunque."
gay_people.illness:
  reason:
    - "Per l'Organizzazione mondiale della sanità l'omosessualità è una variante naturale della sessualità umana. Le persone gay e lesbiche non hanno nulla da correggere."
    - "Per la medicina e la psicologia essere gay o lesbica è del tutto normale. A fare danni sono il rifiuto e i tentativi di cambiare le persone."
  empathy:
    - "Molte persone gay e lesbiche hanno perso anni a cercare di cambiare perché qualcuno le faceva sentire sbagliate. Hanno cominciato a stare bene quando hanno potuto smettere."
  question:
    - "Qualcuno potrebbe convincerti a cambiare le persone di cui ti innamori? Per gay e lesbiche è lo stesso, e non c'è proprio niente da aggiustare."
  warning:
    - "Idee così spingono dei genitori a sottoporre i figli gay a pratiche che gli psicologi condannano. Non cambiano l'orientamento e lasciano ferite profonde."
gay_people.unnatural:
  reason:
    - "Le persone gay e lesbiche esistono in ogni epoca e cultura, e fanno parte della normale varietà umana. L'amore tra adulti che si scelgono non fa male a nessuno."
    - "L'omosessualità è presente in natura in moltissime specie. Essere gay o lesbica è meno frequente, come essere mancini, e altrettanto normale."
  empathy:
    - "Per una coppia gay o lesbica l'amore è fare la spesa, aspettarsi la sera, assistersi in ospedale. Vederlo trattato con disgusto ferisce ciò che ha di più caro."
  question:
    - "A chi fanno del male due adulti che si vogliono bene? Il disagio di chi guarda non rende sbagliate le persone gay e lesbiche."
  warning:
    - "Far sentire sbagliate le persone gay e lesbiche spinge i più giovani a nascondersi e a odiarsi. E offre una scusa a chi le aggredisce."
gay_people.religion:
  reason:
    - "Nessuna fede giustifica il disprezzo per le persone gay e lesbiche. Molte di loro sono credenti, e tante comunità religiose le accolgono con il rispetto dovuto a chiunque."
    - "Ognuno è libero di vivere la propria fede, ma non di usarla per umiliare le persone gay e lesbiche. In uno Stato laico la dignità non dipende da un precetto."
  empathy:
    - "Ci sono ragazzi gay cresciuti in parrocchia che hanno pregato per anni di svegliarsi diversi. Avevano bisogno di sentirsi amati, e ne hanno bisogno ancora."
  question:
    - "Se un papa ha detto «chi sono io per giudicare?», perché dovremmo farlo noi nei commenti? Le persone gay e lesbiche meritano rispetto, da credenti e non."
  warning:
    - "Le condanne in nome di Dio spingono delle famiglie a rifiutare figli gay e figlie lesbiche. Sono rotture che a volte non si ricompongono più."
gay_people.sexual_danger:
  reason:
    - "Accostare le persone gay agli abusi è una vecchia calunnia: l'orientamento sessuale non c'entra nulla. I bambini si proteggono con l'ascolto e la prevenzione, non accusando innocenti."
    - "Essere gay o lesbica riguarda l'amore tra persone consenzienti, mentre un abuso è un crimine di chi lo commette. Confondere le due cose non protegge nessun bambino."
  empathy:
    - "Ci sono insegnanti, zii e allenatori gay che nascondono chi sono per paura di questo sospetto. È un'accusa atroce da portare senza aver fatto nulla."
  question:
    - "In che modo sospettare degli innocenti dovrebbe proteggere un bambino? Gli abusi si fermano guardando ai comportamenti, non calunniando le persone gay."
  warning:
    - "Questa calunnia espone le persone gay ad aggressioni e distoglie l'attenzione dai veri abusi. Rivolta a una persona precisa, può essere diffamazione."
gay_people.conspiracy:
  reason:
    - "Le persone gay e lesbiche chiedono alla luce del sole lo stesso rispetto e gli stessi diritti degli altri. Parlare della loro vita non impone nulla a nessuno, e l'orientamento sessuale non si insegna."
    - "Le persone gay e lesbiche ci sono sempre state, solo che oggi si nascondono meno. Vederle in televisione o parlarne a scuola è raccontare la realtà, e aiuta contro il bullismo."
  empathy:
    - "Per un ragazzo gay, vedere qualcuno come lui in una storia può voler dire scoprire di non essere solo. A te non toglie nulla, a lui può cambiare l'adolescenza."
  question:
    - "Se bastasse un film a cambiare orientamento, come farebbero a esistere gay e lesbiche dopo una vita di storie etero? Essere visibili è un diritto, e non converte nessuno."
  warning:
    - "Dipingere le persone gay e lesbiche come una minaccia organizzata apre la strada a censura e persecuzioni. I primi a pagare sono i ragazzi lasciati soli con i bulli."
gay_people.family:
  reason:
    - "A fare una famiglia sono amore, cura e stabilità, e le coppie gay e lesbiche ne sono capaci come le altre. Riconoscere le loro famiglie non toglie nulla alla tua."
    - "I figli di genitori gay e lesbiche crescono bene quanto gli altri, come riconoscono le principali associazioni di pediatri e psicologi. A farli soffrire è semmai il pregiudizio."
  empathy:
    - "I bambini con due mamme o due papà esistono già, vanno a scuola e imparano a leggere. Non dovrebbero scoprire da uno sconosciuto che la loro famiglia è disprezzata."
  question:
    - "Perché l'amore e la cura dovrebbero valere meno in una famiglia gay o lesbica? L'impegno di due persone che si amano merita rispetto, e non toglie nulla a nessuno."
  warning:
    - "Screditare le famiglie di gay e lesbiche ricade prima di tutto sui loro figli. Le frasi degli adulti arrivano in classe e diventano prese in giro."
gay_people.disease:
  reason:
    - "I virus non guardano all'orientamento sessuale: contano prevenzione, test e cure, per tutti. Le persone gay e lesbiche hanno vite e relazioni varie quanto quelle di chiunque."
    - "Essere gay non dice nulla della salute o della vita privata di qualcuno. Le associazioni gay, anzi, fanno prevenzione da decenni a beneficio di tutti."
  empathy:
    - "Molti uomini gay hanno perso compagni e amici negli anni dell'AIDS, circondati dal disprezzo. Ritrovare oggi quello stigma riapre un lutto."
  question:
    - "Che cosa puoi sapere della salute o della vita intima di una persona dal fatto che è gay? Niente, e il resto è un pregiudizio che non protegge nessuno."
  warning:
    - "Lo stigma sulle persone gay allontana dai test e illude tutti gli altri di essere al sicuro. Il risultato sono diagnosi tardive, per chiunque."
gay_people.victimhood:
  reason:
    - "Le persone gay e lesbiche chiedono ciò che per gli altri è scontato: vivere alla luce del sole senza rischiare insulti o botte. Questa è uguaglianza, e il Pride esiste per questo."
    - "Darsi la mano o parlare del proprio partner è normale per ogni coppia, anche gay o lesbica. Gli stessi gesti e gli stessi diritti non tolgono nulla a nessuno."
  empathy:
    - "Molte persone gay e lesbiche hanno passato anni a misurare ogni gesto e ogni parola. Potersi mostrare, per loro, significa finalmente respirare."
  question:
    - "Ti è mai capitato di lasciare la mano di chi ami per paura di chi passava? A gay e lesbiche succede ancora, e hanno tutto il diritto di farsi vedere e sentire."
  warning:
    - "Chiedere a gay e lesbiche di farsi notare meno significa rimandarli al silenzio. Ed è nel silenzio che bullismo e aggressioni restano impuniti."
trans_people.general:
  reason:
    - "Disprezzare le persone trans per quello che sono è transfobia. Vivono la propria vita senza togliere nulla a nessuno, e hanno diritto allo stesso rispetto di tutti."
    - "Non serve capire tutto della vita di una persona trans per rispettarla. L'identità di genere non dice nulla del valore di qualcuno, e farne un bersaglio è transfobia."
    - "Le persone trans sanno chi sono meglio di qualsiasi sconosciuto. Giudicarle da fuori, senza sapere nulla della loro vita, è un pregiudizio che si chiama transfobia."
    - "Delle persone trans si parla moltissimo, e quasi mai le si ascolta. La transfobia nasce così, prendendo di mira una caricatura al posto di gente che studia, lavora e vuole vivere in pace."
    - "La dignità delle persone trans non dipende da come la si pensa sul genere. Si può discutere di leggi e di regole senza umiliare nessuno, mentre la transfobia colpisce le persone e basta."
    - "Le persone trans subiscono già troppe discriminazioni, dalla ricerca di una casa a quella di un lavoro. Aggiungere transfobia non migliora la vita di nessuno, peggiora solo la loro."
  empathy:
    - "Le persone trans sono figlie, fratelli, colleghe e amici, e leggono anche questi commenti. La transfobia quotidiana pesa, e nessuno dovrebbe subirla per il fatto di esistere."
    - "Per tante persone trans anche mostrare un documento o salire su un autobus richiede coraggio. Trovare transfobia pure qui rende la giornata ancora più dura."
  question:
    - "Perché una persona dovrebbe meritare meno rispetto per il fatto di essere trans? Vivere la sua vita non toglie nulla alla tua, e attaccarla per questo è transfobia."
    - "Hai mai ascoltato una persona trans raccontare la propria storia? Giudicarle tutte senza conoscerle è transfobia, e fa male a gente vera."
  warning:
    - "La transfobia dei commenti diventa lavoro negato, case rifiutate e aggressioni. Le persone trans ne pagano il prezzo ogni giorno, lontano dallo schermo."
    - "Attaccare le persone trans può violare le regole della piattaforma. E un commento transfobico resta accanto al tuo nome, dove può leggerlo anche chi ti vuole bene."
trans_people.insult:
  reason:
    - "Insultare qualcuno perché è trans è transfobia, e non contiene nessun argomento. Si può discutere di tutto senza umiliare le persone per quello che sono."
    - "Essere trans non toglie a nessuno il diritto al rispetto. Le offese non dimostrano nulla, e feriscono persone che stanno solo vivendo la propria vita."
  empathy:
    - "Molte persone trans hanno impiegato anni per riuscire a uscire di casa a testa alta. Un insulto scritto in pochi secondi può rovinare loro ben più di una giornata."
  question:
    - "Ti sembra giusto offendere una persona solo perché è trans? Ha diritto allo stesso rispetto che chiedi per te, e negarglielo è transfobia."
  warning:
    - "Offendere pubblicamente una persona trans può essere diffamazione, come per chiunque altro. Un commento si scrive in un attimo, ma se ne può rispondere a lungo."
trans_people.dehumanisation:
  reason:
    - "Le persone trans sono esseri umani, con un nome e la tua stessa dignità. Nessuna opinione sul genere autorizza a parlarne come se valessero meno."
    - "L'umanità delle persone trans non è un tema di dibattito. Negarla è il primo passo di ogni persecuzione, e loro ne hanno già conosciute abbastanza."
  empathy:
    - "Ogni persona trans è figlia di qualcuno, ha amici, ricordi e progetti. Leggersi descritta così fa male a lei e a tutti quelli che le vogliono bene."
  question:
    - "Parleresti così di una persona trans se fosse seduta a tavola con te? È un essere umano anche quando non ce l'hai davanti."
  warning:
    - "Disumanizzare le persone trans fa sentire giustificato chi le aggredisce. Sono già molto esposte alla violenza, e parole così aumentano il rischio."
trans_people.mockery:
  reason:
    - "Il nome, il corpo e l'identità delle persone trans sono la loro vita, non materiale per battute. Deriderle è transfobia anche quando il tono è scherzoso."
    - "Deridere le persone trans colpisce chi subisce già fin troppe prese in giro. Non dimostra nulla, aggiunge soltanto un'altra umiliazione."
  empathy:
    - "Le persone trans conoscono bene le risatine alle spalle, al bar o in sala d'attesa. C'è chi per evitarle finisce per non uscire più di casa."
  question:
    - "Farebbe ancora ridere se dovessi sentirlo su di te ogni giorno, da chiunque? Le persone trans meritano di vivere senza fare da bersaglio."
  warning:
    - "Lo scherno verso le persone trans diventa facilmente una gogna, con decine di sconosciuti contro una sola persona. Chi partecipa ha la sua parte nel danno."
trans_people.exclusion:
  reason:
    - "Le persone trans hanno diritto a studiare, lavorare e vivere negli spazi di tutti. La Costituzione garantisce pari dignità, senza eccezioni per chi non piace."
    - "La legge italiana riconosce le persone trans da decenni. Fanno parte della società come chiunque, e i loro diritti non riducono quelli di nessun altro."
  empathy:
    - "Tante persone trans vedono sparire un lavoro o un affitto appena mostrano i documenti. Leggere che non le si vuole da nessuna parte è l'ennesima porta in faccia."
  question:
    - "Dove dovrebbero vivere, studiare e lavorare le persone trans, se non dove lo fanno tutti? Escluderle per quello che sono è discriminazione."
  warning:
    - "Escludere le persone trans le spinge verso povertà e isolamento. E licenziare qualcuno per la sua transizione è illegittimo, come ha stabilito la Corte di giustizia europea."
trans_people.violence:
  reason:
    - "Nulla giustifica la violenza contro le persone trans, e augurarla o riderne è inaccettabile. Hanno diritto a vivere, e a farlo al sicuro, come chiunque."
    - "La violenza contro le persone trans va respinta sempre, a cominciare dalle parole. Ogni novembre si ricordano le vittime della transfobia, e troppe sono state uccise in Italia."
  empathy:
    - "Tante persone trans avvisano un'amica ogni volta che rientrano a casa sane e salve. Nessuno dovrebbe vivere così, e nessuno merita che gli si auguri del male."
  question:
    - "Quale disaccordo può valere la vita o l'incolumità di una persona trans? Nessuno: la violenza è inaccettabile anche quando è solo scritta."
  warning:
    - "Minacce e istigazione alla violenza possono essere reato, anche in un commento. Contro le persone trans, già così esposte, sono un pericolo da non alimentare mai."
trans_people.illness:
  reason:
    - "Essere trans fa parte della varietà umana, e le diagnosi non si fanno nei commenti. L'Organizzazione mondiale della sanità ha tolto questa condizione dall'elenco dei disturbi mentali."
    - "Le persone trans sanno chi sono, e di solito ci hanno riflettuto per anni. A farle soffrire sono spesso rifiuto e discriminazione, e la salute mentale non è un'arma per zittire qualcuno."
  empathy:
    - "Per una persona trans è sfiancante raccontare chi è e non essere mai presa sul serio. Essere ascoltata e rispettata fa una differenza enorme, come per chiunque."
  question:
    - "Su che base faresti una diagnosi a persone che non hai mai incontrato? Le persone trans sono capaci di decidere della propria vita, e meritano rispetto."
  warning:
    - "Questo stigma allontana le persone trans dalle famiglie e perfino dal medico. È proprio l'isolamento a mettere a rischio la loro salute."
trans_people.identity:
  reason:
    - "Le persone trans sanno chi sono meglio di qualsiasi sconosciuto, e la legge italiana le riconosce da decenni. Chiamarle con il loro nome è semplice rispetto."
    - "Per la Corte costituzionale l'identità di genere fa parte dei diritti fondamentali della persona. Quella delle persone trans non si mette ai voti nei commenti."
  empathy:
    - "Molte persone trans hanno aspettato anni, tra visite e tribunali, per vedere il proprio nome su un documento. Sentirselo negare da uno sconosciuto fa male ogni volta."
  question:
    - "Che cosa ti costa rivolgerti a una persona trans nel modo in cui si presenta? A te non toglie nulla, e per lei è una questione di dignità."
  warning:
    - "Negare di continuo l'identità di una persona trans la espone e la isola. A scuola o sul lavoro, insistere può diventare bullismo o molestia."
trans_people.children:
  reason:
    - "Conoscere una persona trans non cambia l'identità di nessun bambino. Chi cresce ha bisogno di ascolto, e in Italia i percorsi dei minori coinvolgono famiglie e specialisti."
    - "Le persone trans sono state bambine e bambini, spesso molto soli. Chiedono che chi cresce oggi trovi rispetto invece del bullismo, e questo fa bene a tutta la classe."
  empathy:
    - "Anche gli adolescenti trans sono figli da proteggere, con genitori che cercano di fare la cosa giusta. Commenti così li fanno sentire sotto accusa e più soli."
  question:
    - "Tra i ragazzi da proteggere conti anche quelli trans? Hanno bisogno di adulti che li ascoltino, e il sospetto verso chi è come loro non aiuta nessuno."
  warning:
    - "Presentare le persone trans come un pericolo per i piccoli attira minacce su famiglie, insegnanti e medici. E i primi a subirne le conseguenze sono dei minori."
trans_people.sexual_danger:
  reason:
    - "Di un abuso risponde chi lo commette, non le persone trans, che sono anzi tra le più esposte alle molestie. Vogliono quello che vogliono tutti: sentirsi al sicuro, ovunque si trovino."
    - "La sicurezza si tutela guardando ai comportamenti, non all'identità. Il sospetto sulle donne trans non protegge nessuna, e finisce per mettere sotto esame l'aspetto di ogni donna."
  empathy:
    - "Ci sono persone trans che evitano di bere tutto il giorno per non dover usare un bagno pubblico. Sono loro ad avere paura, e accuse così la aumentano."
  question:
    - "Perché una persona trans dovrebbe rispondere di reati che non ha commesso? Le molestie vanno punite sempre, ma sospettare qualcuno per ciò che è resta un pregiudizio."
  warning:
    - "Questo sospetto porta a umiliare e aggredire le persone trans, e chiunque venga scambiato per una di loro. Nessuno spazio diventa più sicuro così."
trans_people.conspiracy:
  reason:
    - "Le persone trans sono sempre esistite, e vivere la propria vita non impone nulla a nessuno. Se oggi si vedono di più è perché si nascondono meno."
    - "In Italia le persone trans affrontano lunghe attese, spese e tribunali, spesso perdendo affetti e lavoro. Lo fanno per vivere la propria vita, senza chiedere a nessuno di cambiare la sua."
  empathy:
    - "Una persona trans ha spesso alle spalle anni di silenzio e di paura prima di dirlo a qualcuno. Vedere quella storia ridotta a una polemica fa male."
  question:
    - "Perché non credere alle persone trans quando raccontano la propria vita? Affrontano insulti, burocrazia e porte chiuse per essere sé stesse, e chiedono di vivere in pace."
  warning:
    - "Raccontare le persone trans come una minaccia organizzata fa dimenticare che sono persone. Da lì a togliere loro diritti e cure il passo è breve."
trans_people.sport:
  reason:
    - "Le persone trans fanno sport per passione, come chiunque. I criteri di gara spettano alle federazioni, e se ne può discutere senza accusare o umiliare le atlete."
    - "Una transizione riguarda tutta la vita di una persona, ben oltre una gara. Le atlete trans sono pochissime, e chi gareggia rispettando il regolamento merita rispetto."
  empathy:
    - "Per tante persone trans lo sport è una squadra, degli amici, un'ora di leggerezza. Molte ci rinunciano pur di non finire al centro di commenti così."
  question:
    - "Si può parlare di regole sportive senza mettere alla gogna una persona? Certo che sì, e le atlete trans hanno diritto a una discussione senza disprezzo."
  warning:
    - "La caccia alle atlete trans travolge qualsiasi donna il cui fisico non rientri nelle aspettative. A pagare sono anche ragazzine che volevano solo giocare."
trans_people.unnatural:
  reason:
    - "Le persone trans esistono in ogni epoca e cultura, e fanno parte della varietà umana. Il loro corpo appartiene a loro, e non ha bisogno dell'approvazione di nessuno."
    - "Essere trans riguarda chi si è, e non dice nulla della moralità di una persona. Cercare di stare bene nel proprio corpo non fa del male a nessuno."
  empathy:
    - "Molte persone trans hanno impiegato anni per guardarsi allo specchio con serenità. Il disgusto di uno sconosciuto colpisce proprio quella pace conquistata a fatica."
  question:
    - "Perché il corpo o la vita di un'altra persona dovrebbero rispondere ai tuoi gusti? Le persone trans vanno bene come sono, e meritano rispetto."
  warning:
    - "Il disgusto esibito verso le persone trans è spesso la scusa di chi le aggredisce. Ripeterlo in pubblico gli fa credere di avere tutti dalla sua parte."
disabled_people.general:
  reason:
    - "Sminuire le persone con disabilità, o usare la loro condizione per offendere, è un pregiudizio che si chiama abilismo. Il valore di qualcuno non dipende da come si muove, comunica o ragiona."
    - "La disabilità fa parte della vita umana e può riguardare chiunque, prima o poi. Farne un motivo di disprezzo è abilismo, e colpisce persone con i tuoi stessi diritti."
    - "Le persone con disabilità hanno caratteri, idee e vite diversissime, e una diagnosi non ne racconta nessuna. Ridurle a un'etichetta per sminuirle è abilismo."
    - "Il rispetto non si guadagna con la salute, l'autonomia o la prontezza. Alle persone con disabilità spetta per intero, e trattarle come se valessero meno è abilismo."
    - "In una disabilità non c'è nulla di cui vergognarsi né da rinfacciare. Tirarla in ballo con disprezzo è abilismo, e non dà ragione a nessuno in nessuna discussione."
    - "Il pregiudizio verso le persone con disabilità è una barriera, proprio come una scala senza rampa. Si chiama abilismo, e chiunque può cominciare ad abbatterlo dalle parole che sceglie."
  empathy:
    - "Le persone con disabilità leggono questi commenti, e li leggono i loro genitori e i loro figli. L'abilismo è una barriera in più in giornate che ne hanno già troppe."
    - "Molte persone con disabilità raccontano che a pesare di più sono gli sguardi e le parole degli altri. È questo l'abilismo, e si può smettere subito."
  question:
    - "Accetteresti di ricevere meno rispetto per via di una disabilità? Quello che chiederesti per te spetta a tutti, e negarlo è un pregiudizio che si chiama abilismo."
    - "Che cosa sai di una persona quando sai solo che ha una disabilità? Quasi niente, e giudicarla per quello si chiama abilismo."
  warning:
    - "L'abilismo dei commenti diventa bullismo a scuola ed esclusione sul lavoro. Le persone con disabilità ne subiscono gli effetti molto dopo che il post è dimenticato."
    - "Attaccare le persone con disabilità viola le regole dei principali social. E un commento abilista resta pubblico, con il tuo nome accanto."
disabled_people.insult:
  reason:
    - "Usare la disabilità per insultare qualcuno non dimostra nulla e ferisce tante persone. Chi ha una disabilità ha la tua stessa dignità e diritto allo stesso rispetto."
    - "Le persone con disabilità hanno diritto al rispetto come chiunque, anche in una discussione accesa. Si può criticare un'idea senza colpire il corpo o la mente di nessuno."
  empathy:
    - "Tante persone con disabilità si sentono offendere fin dal cortile della scuola. Non ci si abitua mai, e ritrovare quel disprezzo tra adulti fa ancora più male."
  question:
    - "Lo ripeteresti davanti a una persona con disabilità e alla sua famiglia? Qui ti leggono lo stesso, e l'offesa è altrettanto ingiusta."
  warning:
    - "Offendere in pubblico una persona con disabilità può essere diffamazione. E la legge italiana considera discriminazione anche le molestie legate alla disabilità."
disabled_people.dehumanisation:
  reason:
    - "Le persone con disabilità hanno la tua stessa dignità, qualunque sia la loro condizione. L'umanità non si misura da ciò che un corpo o una mente riescono a fare."
    - "Negare l'umanità delle persone con disabilità ha portato a rinchiuderle e, sotto il nazismo, a ucciderle. È un linguaggio che non può tornare normale."
  empathy:
    - "Anche chi non parla o ha bisogno di molta assistenza sente l'affetto e sente il disprezzo. Le persone con disabilità hanno un nome, un carattere e qualcuno che le ama."
  question:
    - "Se un incidente ti cambiasse la vita, smetteresti di essere una persona? No, e lo stesso vale per chi ha una disabilità oggi."
  warning:
    - "Gli abusi sulle persone con disabilità cominciano dove si smette di vederle come persone. Questo linguaggio li favorisce, e i principali social lo vietano."
disabled_people.mockery:
  reason:
    - "Ridere della disabilità umilia chi la vive ogni giorno, anche quando lo si fa per scherzo. Le persone con disabilità hanno diritto al rispetto, e deriderle è bullismo a qualsiasi età."
    - "Ridere con le persone con disabilità è una cosa, ridere di loro un'altra. Quando il bersaglio è la condizione di qualcuno, resta solo l'umiliazione."
  empathy:
    - "Ci sono persone con disabilità che rinunciano a una foto o a un'uscita per paura delle risate. Una battuta dura un attimo, quella rinuncia molto di più."
  question:
    - "Rideresti ancora se si parlasse di qualcuno della tua famiglia? Le persone con disabilità meritano di farsi vedere senza diventare un bersaglio."
  warning:
    - "Deridere online le persone con disabilità insegna ai ragazzi che si può fare anche in classe. E mettere alla berlina qualcuno può essere diffamazione."
disabled_people.exclusion:
  reason:
    - "Scuole, uffici, ristoranti e spiagge appartengono anche alle persone con disabilità. Partecipare è un loro diritto, e a dover sparire sono le barriere."
    - "Chi ha una disabilità ha diritto al suo posto in mezzo a tutti. L'Italia ha chiuso i manicomi e abolito le classi differenziali proprio perché separare le persone fa danni."
  empathy:
    - "Tante persone con disabilità devono già telefonare prima per sapere se potranno entrare in un posto. Leggere che non sono gradite pesa più di qualsiasi gradino."
  question:
    - "Chi dovrebbe decidere quali persone possono stare in mezzo alle altre? Quelle con disabilità hanno lo stesso diritto di esserci che hai tu."
  warning:
    - "Escludere le persone con disabilità è una discriminazione vietata dalla legge italiana. Chi lo fa può essere condannato a risarcire il danno."
disabled_people.violence:
  reason:
    - "Augurare o approvare la violenza contro le persone con disabilità è inaccettabile. La loro vita e la loro incolumità valgono quanto quelle di chiunque."
    - "Le persone con disabilità furono tra le prime vittime dello sterminio nazista, e ancora oggi subiscono abusi. Quella violenza va respinta sempre, anche a parole."
  empathy:
    - "Molte persone con disabilità devono affidarsi ad altri ogni giorno, e parole violente fanno loro davvero paura. Hanno diritto a sentirsi al sicuro, come tutti."
  question:
    - "Ti rendi conto della paura che le parole violente mettono alle persone con disabilità? La violenza non ha scuse, né compiuta né augurata."
  warning:
    - "Minacciare le persone con disabilità o istigare a far loro del male può essere reato. La violenza non è mai uno scherzo, e c'è chi prende certe frasi alla lettera."
disabled_people.burden:
  reason:
    - "I sostegni alle persone con disabilità sono diritti, e chiunque può trovarsi ad averne bisogno. Il valore di una vita non si misura con un bilancio."
    - "Scuola, sanità e strade le usiamo tutti, e nessuno deve giustificare la propria esistenza per questo. Le persone con disabilità sono parte della comunità allo stesso titolo."
  empathy:
    - "Tante persone con disabilità esitano a chiedere ciò che spetta loro per paura di disturbare. Frasi così le fanno sentire in colpa per il solo fatto di esserci."
  question:
    - "Se domani servisse assistenza a te, vorresti che qualcuno calcolasse se ne vale la pena? Sostenere le persone con disabilità è un patto che protegge tutti."
  warning:
    - "Ridurre le persone con disabilità a una voce di spesa prepara il terreno a tagli e abbandono. A pagarli sono famiglie che già fanno moltissimo da sole."
disabled_people.dishonesty:
  reason:
    - "Molte disabilità non si vedono, e ad accertarle sono commissioni mediche, non uno sguardo per strada. Le persone con disabilità non devono prove ai passanti."
    - "Chi ha una disabilità può avere giorni buoni, sorridere o alzarsi per qualche passo dalla carrozzina. Una foto o un momento non raccontano la sua condizione."
  empathy:
    - "Le persone con disabilità passano già attraverso visite, verbali e revisioni. Doversi giustificare anche con gli sconosciuti è umiliante e sfiancante."
  question:
    - "Sapresti riconoscere a occhio un'epilessia, una cardiopatia o un dolore cronico? Le persone con disabilità meritano rispetto anche quando la loro condizione non si vede."
  warning:
    - "Il clima di sospetto porta a insultare persone con disabilità nei parcheggi e nelle code. E accusare senza prove qualcuno di truffa può essere diffamazione."
disabled_people.children:
  reason:
    - "Gli alunni con disabilità hanno diritto alla scuola di tutti, e crescere insieme fa bene anche ai compagni. Se mancano risorse vanno chieste alle istituzioni, senza prendersela con i bambini."
    - "In una classe ognuno ha i suoi tempi, con o senza disabilità. L'insegnante di sostegno è assegnato a tutta la classe, e i metodi pensati per uno spesso aiutano tanti."
  empathy:
    - "Un bambino con disabilità capisce benissimo quando non è voluto. E i suoi genitori, che lottano per ogni ora di sostegno, leggono commenti così con un nodo in gola."
  question:
    - "Che cosa imparerebbero i bambini vedendo allontanare un compagno con disabilità? La scuola è di tutti, e stare insieme fa parte di ciò che insegna."
  warning:
    - "I discorsi degli adulti sugli alunni con disabilità diventano banchi isolati e feste senza invito. Ed escluderli dalla vita della classe è una discriminazione vietata."
disabled_people.worth:
  reason:
    - "Le persone con disabilità hanno amori, amicizie e progetti, e la loro vita vale quanto ogni altra. Nessuno può stabilire il contrario guardandola da fuori."
    - "La vita delle persone con disabilità vale quanto ogni altra. A renderla difficile sono spesso barriere e servizi che mancano, ed è su questo che bisogna intervenire."
  empathy:
    - "Pensa a una persona con disabilità che ama la sua vita e trova degli sconosciuti a discutere se ne valga la pena. Nessuno dovrebbe dover difendere la propria esistenza."
  question:
    - "Hai mai chiesto a una persona con disabilità che cosa pensa lei della sua vita? Il suo valore è pieno, e non tocca ad altri metterlo in dubbio."
  warning:
    - "L'idea che la vita con una disabilità valga meno ha portato a sterilizzazioni forzate e stermini. Ancora oggi può tradursi in cure negate."
disabled_people.inferiority:
  reason:
    - "Le persone con disabilità studiano, lavorano, amano e decidono della propria vita. Avere bisogno di un sostegno non toglie né capacità né dignità."
    - "Una disabilità non riassume una persona, e molti limiti li crea l'ambiente. Il rispetto, comunque, non va guadagnato dimostrando qualcosa."
  empathy:
    - "Tante persone con disabilità vedono gli altri rivolgersi all'accompagnatore invece che a loro. Essere sottovalutate prima ancora di aprire bocca è una ferita quotidiana."
  question:
    - "Come fai a sapere che cosa può fare una persona con disabilità senza conoscerla? Deciderlo al posto suo è un pregiudizio, e le toglie occasioni vere."
  warning:
    - "Pregiudizi così fanno scartare le persone con disabilità prima ancora del colloquio. È un danno per loro, ed è una discriminazione vietata dalla legge."
disabled_people.victimhood:
  reason:
    - "Rampe, posti riservati e sostegni permettono alle persone con disabilità di fare ciò che gli altri danno per scontato. Servono a partire alla pari, e sono diritti."
    - "Una città accessibile alle persone con disabilità serve anche a chi invecchia, si infortuna o spinge un passeggino. Chiederla non toglie niente a nessuno."
  empathy:
    - "Per una persona con disabilità un ascensore rotto o un posto occupato può voler dire tornare a casa. Dover chiedere ogni volta è già faticoso, senza sentirselo rinfacciare."
  question:
    - "Perché dovrebbe dare fastidio ciò che permette alle persone con disabilità di partecipare come tutti? Quelle tutele sono diritti, e servono a partire alla pari."
  warning:
    - "Far passare per favori i diritti delle persone con disabilità incoraggia chi li ignora. E ogni rampa bloccata lascia qualcuno fuori dalla porta."
disabled_people.slur_as_insult:
  reason:
    - "La disabilità è una condizione di vita, non un insulto. Usarla per attaccare qualcuno offende anche tante persone che con questa discussione non c'entrano nulla."
    - "Si può criticare chiunque, anche duramente, senza tirare in ballo la disabilità. Farne un'offesa significa dire che chi ce l'ha vale meno, ed è falso."
    - "Avere torto o comportarsi male non ha niente a che fare con la disabilità. Confondere le due cose per offendere qualcuno scarica il disprezzo su chi una disabilità ce l'ha davvero."
    - "Usare la disabilità come offesa ferisce chi la vive, anche quando lo si fa per abitudine. Certe parole sono servite a lungo a umiliare le persone con disabilità, e quel peso se lo portano dietro."
    - "L'italiano ha parole in abbondanza per dire che non si è d'accordo. Quelle che prendono di mira la disabilità non spiegano nulla e feriscono chi la vive ogni giorno."
    - "Le persone con disabilità non sono un termine di paragone per chi si vuole umiliare. Hanno faticato a lungo per liberarsi di certe etichette, e ogni insulto così gliele rimette addosso."
  empathy:
    - "L'offesa era per qualcun altro, ma arriva alle persone con disabilità e alle loro famiglie. Ogni volta sentono usare la propria vita come il peggiore dei paragoni."
  question:
    - "Che cosa c'entrano le persone con disabilità con quello che vuoi criticare? La loro condizione non è un'offesa, e si può dire la propria lasciandole in pace."
  warning:
    - "Usare la disabilità come offesa tiene in vita le parole con cui i bulli tormentano i compagni. E verso una persona precisa può essere diffamazione."
women.general:
  reason:
    - "Attaccare o sminuire le donne in quanto donne è sessismo, che il bersaglio sia una sola o siano tutte. Idee e comportamenti si possono criticare, ma con gli argomenti e con lo stesso rispetto dovuto a un uomo."
    - "Le donne sono metà dell'umanità, e ognuna risponde solo di sé. Si può criticare ciò che una persona dice o fa senza scivolare nel sessismo."
    - "Un uomo viene contestato per quello che dice, una donna troppo spesso per il fatto di essere donna. Questo doppio metro è sessismo, e non aggiunge nulla alla discussione."
    - "Il rispetto per una donna non è un premio per come si comporta o per quanto piace. Le spetta in partenza, come a chiunque, e metterci delle condizioni è sessismo."
    - "Essere donna non determina il carattere, le capacità o le intenzioni di nessuna. Il sessismo sostituisce la persona reale con un cliché, e per questo sbaglia sempre bersaglio."
    - "Le donne hanno diritto di parlare, scegliere e anche sbagliare senza ricevere disprezzo in cambio. È la libertà che agli uomini si riconosce da sempre, e negarla a loro è sessismo."
    - "I luoghi comuni sulle donne sono serviti per secoli a tenerle lontane da scuole, urne e professioni. I fatti li hanno smentiti uno per uno, e ripeterli oggi è solo sessismo."
    - "Sminuire una donna non rende più forte nessuna opinione. Il sessismo è una scorciatoia per evitare il merito delle cose, e chi legge se ne accorge."
    - "Un attacco sessista non si ferma mai a una donna sola. Dice a tutte le altre che basta farsi vedere per diventare un bersaglio, e nessuna dovrebbe pagare questo prezzo."
    - "Parlare delle donne con disprezzo non è schiettezza, è misoginia. Il fatto che lo si senta spesso non lo rende normale, mostra solo quanto il pregiudizio sia radicato."
  empathy:
    - "Tante donne rinunciano a dire la loro online per non ricevere commenti così. Il sessismo toglie voce a loro e rende più povera la discussione per tutti."
    - "I commenti sessisti li leggono anche le ragazzine, e rischiano di credere che sia normale essere trattate così. Le donne meritano rispetto a ogni età, anche nei commenti."
  question:
    - "Avresti scritto lo stesso, con lo stesso tono, parlando di un uomo? Quando per le donne il metro cambia, si chiama sessismo."
    - "Che cosa resta del tuo ragionamento, se togli il fatto che si parla di donne? Una critica si regge sui fatti, il sessismo solo sul pregiudizio."
  warning:
    - "Il sessismo dei commenti rende normale mancare di rispetto alle donne anche in casa e sul lavoro. È in quel clima che molestie e abusi trovano scuse."
    - "Un commento sessista è pubblico, e possono leggerlo anche le donne che lavorano o vivono con te. Resta legato al tuo nome più a lungo di quanto pensi."
women.insult:
  reason:
    - "Coprire di insulti le donne, una sola o tutte, non dimostra nulla e alimenta la misoginia. Si può dissentire da chiunque restando sui fatti e senza umiliare."
    - "Nessuna delusione e nessun disaccordo giustificano il disprezzo per le donne. Il rispetto è dovuto a ogni persona, anche quando non ci piace quello che dice."
    - "Insultare le donne è misoginia, e non dimostra che abbiano torto su nulla. È un vecchio modo di provare a zittirle, ma hanno lo stesso diritto di parola di chiunque."
    - "Nessuna donna deve mettere in conto le offese come prezzo per esporsi o dire la sua. Umiliarla è una scelta di chi scrive, e si può benissimo farne a meno."
    - "Insultare le donne è violenza verbale, anche quando lo si chiama sfogo. Uno schermo di mezzo non cambia il peso delle parole né il rispetto che è dovuto."
  empathy:
    - "Per molte donne aprire i commenti significa prepararsi all'ennesima offesa. Sommate una all'altra, quelle parole tolgono sonno e voglia di esporsi."
  question:
    - "Ti starebbe bene leggere le stesse parole rivolte a una donna a cui vuoi bene? Tutte le altre meritano lo stesso rispetto, anche se non le conosci."
  warning:
    - "Offendere pubblicamente una donna sui social può essere diffamazione aggravata. C'è chi per un commento ha dovuto pagare un risarcimento."
women.dehumanisation:
  reason:
    - "Le donne sono persone, con una volontà e una dignità pari alle tue. Parlarne come se fossero qualcosa di meno è misoginia, in qualsiasi contesto."
    - "Una donna appartiene solo a sé stessa, e la sua umanità non dipende dal giudizio di nessuno. Negarla a parole è il modo in cui si comincia a giustificare gli abusi."
  empathy:
    - "Molte donne hanno già sentito parole così da chi le maltrattava. Ritrovarle in pubblico, dette con disinvoltura, le riporta a quei momenti."
  question:
    - "Ti rendi conto che negare l'umanità delle donne apre la strada agli abusi? La cronaca lo racconta troppo spesso, ed è per questo che un linguaggio così va respinto."
  warning:
    - "Disumanizzare le donne incoraggia chi le maltratta. Ed è un linguaggio che può costare la rimozione dei contenuti o la sospensione del profilo."
women.mockery:
  reason:
    - "Deridere le donne in quanto donne è sessismo, anche quando passa per ironia. Una battuta non rende vero un pregiudizio, e non risponde a nulla di ciò che dicono."
    - "Mettere in ridicolo una donna è un modo comodo per non rispondere a quello che dice. Si può essere spiritosi senza sminuire metà del mondo."
  empathy:
    - "Le donne sentono battute così a scuola, in ufficio e per strada, e se non ridono passano per permalose. È una fatica quotidiana che nessuna ha scelto."
  question:
    - "Sapresti spiegare che cosa fa ridere senza ricorrere a un pregiudizio sulle donne? Se non si può, è sessismo travestito da ironia."
  warning:
    - "Ridere delle donne fa capire a chi le disprezza davvero di essere in buona compagnia. Sul lavoro, poi, battute così possono essere molestie."
women.exclusion:
  reason:
    - "Le donne hanno gli stessi diritti degli uomini nel voto, nel lavoro e nella vita pubblica. Lo dice la Costituzione, che hanno contribuito a scrivere."
    - "Il posto delle donne è ovunque scelgano di stare. I loro diritti non sono una concessione degli uomini, e nessuno può ritirarli."
  empathy:
    - "Ci sono donne ancora in vita nate quando alle italiane era vietato votare o fare il giudice. Hanno lottato perché le nipoti non dovessero più chiedere permesso."
  question:
    - "A quale diritto rinunceresti tu per via del tuo sesso? Alle donne non si può chiedere ciò che nessuno accetterebbe per sé."
  warning:
    - "Escludere le donne da un lavoro o da una carriera per il loro sesso è illegale. E sostenerlo in pubblico incoraggia chi continua a farlo di nascosto."
women.violence:
  reason:
    - "La violenza contro le donne non va mai augurata, giustificata o applaudita. In Italia troppe vengono picchiate e uccise, e le parole violente danno forza a chi lo fa."
    - "Niente di ciò che una donna dice o fa giustifica la violenza. Non esistono provocazioni né lezioni da dare, esiste solo la scelta di chi fa del male."
  empathy:
    - "Tra chi legge ci sono donne che la violenza l'hanno subita, o la subiscono ancora. Meritano di sapere che non è mai accettabile, e che i centri antiviolenza sono lì per loro."
  question:
    - "Lo scriveresti sapendo che può leggerlo la madre di una donna uccisa? La violenza non è uno sfogo né uno scherzo, e non va augurata a nessuna."
  warning:
    - "Minacciare una donna o istigare alla violenza può essere reato, anche online. Sono parole inaccettabili, che danno forza a chi le mani le alza davvero."
women.inferiority:
  reason:
    - "Intelligenza e capacità non dipendono dal sesso. In Italia le donne si laureano più degli uomini, e guidano laboratori, imprese e istituzioni."
    - "Per secoli alle donne sono stati vietati studi e professioni, e appena le porte si sono aperte sono entrate ovunque. A mancare erano le occasioni, non le capacità."
  empathy:
    - "Tante donne devono dimostrare il doppio per essere ascoltate la metà. E tante bambine rinunciano a un sogno perché hanno sentito frasi così troppo presto."
  question:
    - "Quando sbaglia un uomo, ne deduci qualcosa su tutti gli uomini? Farlo con le donne è sessismo: le capacità si giudicano persona per persona."
  warning:
    - "Pregiudizi così costano alle donne assunzioni, promozioni e stipendio. E chi li esprime in pubblico fa dubitare di come tratti le colleghe."
women.family:
  reason:
    - "Le donne decidono da sé che cosa fare della propria vita. Casa e figli, quando ci sono, sono una responsabilità da condividere alla pari."
    - "In Italia il marito non è più il capo della famiglia da mezzo secolo. Le donne non devono obbedienza a nessuno, e lavorare fuori o dentro casa è una loro scelta."
  empathy:
    - "Molte donne hanno rinunciato a studi e sogni perché qualcuno aveva già deciso il loro posto. Le loro figlie meritano di poter scegliere."
  question:
    - "Accetteresti che altri decidessero la tua vita al posto tuo, fin dalla nascita? Le donne hanno la tua stessa libertà di scegliere."
  warning:
    - "L'idea che una donna debba stare al suo posto è la stessa con cui si giustificano controllo e abusi. E senza un reddito proprio, andarsene è molto più difficile."
women.victim_blaming:
  reason:
    - "La responsabilità di una violenza è soltanto di chi la commette. Le donne la subiscono con qualsiasi abito, a ogni ora e spesso in casa propria."
    - "Fidarsi, uscire, bere o non riuscire ad andarsene non sono colpe. Nessun comportamento di una donna vale come consenso o rende meritato un abuso."
  empathy:
    - "Molte donne che hanno subito violenza si tormentano già con colpe che non hanno. Se stanno leggendo, devono sapere che non è dipeso da loro."
  question:
    - "Perché l'esame tocca alla donna e non a chi le ha fatto del male? L'unico che poteva evitare la violenza è chi ha scelto di commetterla."
  warning:
    - "Ogni processo alla vittima convince un'altra donna a non denunciare. E offre a chi aggredisce la scusa che stava cercando."
women.dishonesty:
  reason:
    - "La sincerità non dipende dal sesso, e i fatti si accertano uno per uno. Dubitare delle donne per principio è un pregiudizio, lo stesso che spinge tante a tacere gli abusi."
    - "La gran parte delle donne che subiscono violenza non denuncia, anche per paura di non essere creduta. Parlare può richiedere anni, e a valutare le prove sono i giudici."
  empathy:
    - "Per una donna raccontare ciò che ha subito significa spesso riviverlo davanti a estranei. Trovare il sospetto al posto dell'ascolto è una seconda ferita."
  question:
    - "Perché la parola di una donna dovrebbe valere meno di quella di un uomo? La credibilità si valuta sui fatti, caso per caso, e negarla in partenza è sessismo."
  warning:
    - "Screditare le donne per principio è il miglior regalo a chi le maltratta. Una persona vicina a te potrebbe leggerti e decidere di non confidarsi mai."
women.money:
  reason:
    - "Le donne si guadagnano reddito e carriera con studio e lavoro, come chiunque. Insinuazioni così cancellano i loro meriti senza portare un solo fatto."
    - "Le donne scelgono partner e percorsi per mille ragioni, come gli uomini. E svolgono gratis gran parte del lavoro di cura, cosa che questo cliché dimentica sempre."
  empathy:
    - "Dopo anni di sacrifici, tante donne vedono ogni traguardo accolto da un'insinuazione. È umiliante dover difendere ciò che si è conquistato onestamente."
  question:
    - "Faresti le stesse insinuazioni su un uomo, per le sue relazioni o la sua carriera? Cercare un secondo fine solo nelle scelte delle donne è sessismo."
  warning:
    - "Insinuazioni così rovinano la reputazione e la carriera delle donne. Rivolte in pubblico a una persona precisa, possono essere diffamazione."
women.sexual_shaming:
  reason:
    - "Le donne non devono rendere conto a nessuno di come si vestono o di chi frequentano. Il rispetto non si misura in centimetri di stoffa né in numero di relazioni."
    - "La vita intima di una donna riguarda lei e non dice nulla del suo valore. Giudicarla per questo significa usare un metro che agli uomini non viene applicato."
  empathy:
    - "Ci sono ragazze che hanno cambiato scuola o città per sfuggire a giudizi così. Nessuna donna dovrebbe vergognarsi di vivere liberamente."
  question:
    - "Un uomo riceverebbe lo stesso giudizio per le stesse scelte? Le donne hanno pari libertà, e umiliarle per come la usano è sessismo."
  warning:
    - "La gogna sulla vita privata delle donne ha già distrutto delle vite. Partecipare con un commento offensivo può essere diffamazione."
women.appearance:
  reason:
    - "Giudicare una donna dal corpo o dall'età è sessismo. L'aspetto non dice nulla di ciò che pensa o sa fare, e il rispetto le spetta comunque."
    - "Le donne non devono piacere a nessuno per meritare rispetto. Se c'è qualcosa da dire sulle loro idee o sul loro lavoro, il fisico non c'entra."
  empathy:
    - "Commenti così li legge anche la ragazza che già fatica a guardarsi allo specchio. Le donne hanno diritto di mostrarsi senza finire sotto esame."
  question:
    - "Perché, quando c'è di mezzo una donna, si finisce sempre a parlare del suo corpo? È una persona intera, e merita di essere trattata come tale."
  warning:
    - "I giudizi continui sul corpo delle donne alimentano ansia e disturbi alimentari. E quando diventano offese pubbliche, possono essere diffamazione."
women.feminism:
  reason:
    - "Il femminismo chiede pari diritti per le donne, e questo non ne toglie a nessuno. A quelle lotte dobbiamo il voto femminile, la parità in famiglia e l'abolizione del delitto d'onore."
    - "In Italia le donne guadagnano ancora meno degli uomini e spesso perdono il lavoro dopo un figlio. Il femminismo chiede di cambiare questo, e ne beneficiano anche i padri."
  empathy:
    - "Molte donne si impegnano per la parità dopo una molestia, un'ingiustizia o la perdita di un'amica. Dietro la loro voce ci sono storie che meritano ascolto."
  question:
    - "Perché chiedere pari diritti per le donne dovrebbe essere un torto verso gli uomini? La parità non ha sconfitti, e battersi per ottenerla è giusto."
  warning:
    - "Dipingere come nemiche le donne che chiedono parità attira su di loro minacce e campagne d'odio. Molte finiscono per tacere, anche quando avrebbero bisogno di aiuto."
women.slur_as_insult:
  reason:
    - "Si può criticare una donna, anche duramente, senza insulti sessisti. Quelle parole non dicono nulla di ciò che ha fatto e la colpiscono solo perché è donna."
    - "Un'offesa sessista è sbagliata verso qualsiasi donna, simpatica o no. Se hai delle ragioni, reggono benissimo senza."
    - "Si può contestare una donna senza ricorrere a insulti sessisti. Ha diritto a una risposta nel merito, esattamente come un uomo."
    - "Qualunque cosa abbia detto o fatto, nessuna donna merita di essere chiamata così. Il rispetto non si sospende quando qualcuno ci fa arrabbiare."
    - "Un insulto sessista contro una donna le offende tutte, comprese quelle che la pensano come te. Usa parole nate per umiliarle, e le tiene in circolazione."
    - "Insultare una donna non smentisce una sola delle sue parole o delle sue scelte. È solo un'umiliazione pubblica, e il sessismo non diventa critica perché lei non ti piace."
  empathy:
    - "Dall'altra parte c'è una donna vera, che può leggere queste parole insieme alla sua famiglia. E ogni altra che passa di qui capisce che potrebbe toccare a lei."
  question:
    - "Che cosa le contesti, in concreto? Di quello si può discutere, mentre insultare una donna con parole sessiste non è mai una critica."
  warning:
    - "Insultare una donna sui social può essere diffamazione aggravata, anche se è un personaggio pubblico. Il diritto di critica non copre le offese gratuite."
other.general:
  reason:
    - "Parole così feriscono le persone e non dimostrano nulla. Se c'è un fatto da criticare si può farlo, anche duramente, senza disprezzo e senza fare di tutta l'erba un fascio."
    - "Il disprezzo non dimostra nulla e non risolve nessun problema. Si può criticare un fatto o un'idea, anche duramente, senza calpestare la dignità delle persone."
    - "La rabbia, da qualunque cosa nasca, non autorizza a calpestare gli altri. Un attacco così non chiarisce chi ha ragione, aggiunge solo ostilità."
    - "Nessuno si riduce a un'etichetta o a quel poco che se ne vede online. Per giudicare servono fatti precisi, e il disprezzo non può prenderne il posto."
    - "Il rispetto non è riservato a chi ci somiglia o ci sta simpatico. È la regola minima che permette a tutti di dire la propria, te compreso, e vale anche in questo caso."
    - "Toni così non convincono chi la pensa diversamente e allontanano chi vorrebbe discutere. Un'opinione si difende spiegandola, senza prendere di mira le persone."
  empathy:
    - "Il disprezzo scritto qui arriva a persone vere, e spesso anche ai loro figli. Per scriverlo bastano pochi secondi, ma a chi lo riceve può restare addosso per anni."
    - "Chi viene preso di mira raramente riceve un solo commento: ne trova decine, uno dopo l'altro. Ognuno pesa, anche quello che a chi lo scrive sembra poca cosa."
  question:
    - "Come ti sentiresti se qualcuno parlasse così di te o della tua famiglia? Il rispetto che chiederesti per voi spetta anche agli altri."
    - "Useresti le stesse parole guardando negli occhi le persone di cui parli? Uno schermo non rende il disprezzo più accettabile."
  warning:
    - "A forza di commenti ostili ci si abitua al disprezzo, e qualcuno si sente autorizzato a passare ai fatti. A pagarne il prezzo sono persone in carne e ossa."
    - "Quello che scrivi qui è pubblico e resta legato al tuo nome. Gli attacchi alle persone possono violare le regole della piattaforma, e uno screenshot dura più della rabbia."
other.insult:
  reason:
    - "Un insulto non è un argomento, e non rende più vera nessuna opinione. Si può criticare anche duramente un'idea o un comportamento senza offendere le persone."
    - "Si può dire la propria senza umiliare nessuno. Le offese non aggiungono nulla a quello che pensi: feriscono chi le riceve e chiudono ogni discussione."
    - "Insultare qualcuno non è mai un modo per avere ragione. Un'offesa fa sapere che c'è rabbia, ma non spiega nulla e ferisce persone vere."
    - "La libertà di dire ciò che si pensa non comprende quella di umiliare gli altri. La dignità di una persona resta intera anche quando non la si sopporta."
    - "Le offese non diventano accettabili solo perché sono scritte online. Chi le riceve è una persona vera, e merita lo stesso rispetto che avrebbe faccia a faccia."
  empathy:
    - "Le offese arrivano a persone vere, magari in una giornata già difficile. Chi le scrive se ne dimentica subito, chi le riceve spesso no."
  question:
    - "Riesci a dire quello che pensi senza offendere nessuno? Delle idee si può discutere, mentre gli insulti feriscono e non dimostrano nulla."
  warning:
    - "Offendere qualcuno in un commento pubblico può essere diffamazione. La legge vale anche sui social, e anche per chi scrive dietro un nickname."
other.dehumanisation:
  reason:
    - "Nessun essere umano merita di essere descritto così, qualunque cosa tu ne pensi. Si possono criticare le azioni di chiunque senza negargli la dignità di persona."
    - "Negare l'umanità di qualcuno apre la strada a ogni abuso. Le peggiori persecuzioni sono cominciate da parole così, ed è per questo che vanno respinte subito."
  empathy:
    - "Le persone di cui parli hanno un nome, una storia e qualcuno che vuole loro bene. Vedersi negare perfino l'umanità è una ferita che resta."
  question:
    - "Accetteresti che qualcuno parlasse di te come se non fossi una persona? È un limite da non superare con nessuno, nemmeno a parole."
  warning:
    - "Il linguaggio che disumanizza abbassa i freni di chi è pronto a fare del male. Anche per questo può violare le regole della piattaforma."
other.mockery:
  reason:
    - "Mettere in ridicolo le persone le umilia e non dimostra nulla. Il disprezzo resta disprezzo anche sotto forma di battuta, e si può fare ironia senza calpestare nessuno."
    - "Uno scherzo è tale se può riderne anche chi lo riceve. Quando il divertimento sta tutto nell'umiliare qualcuno, è bullismo."
  empathy:
    - "Le prese in giro feriscono chi le subisce, soprattutto quando arrivano davanti a tutti. Per chi scrive sono un attimo, ma un'umiliazione pubblica lascia segni che durano."
  question:
    - "Rideresti allo stesso modo se il bersaglio fossi tu, davanti a tutti? Si può essere spiritosi senza umiliare nessuno."
  warning:
    - "Una presa in giro ne chiama altre, e in poco tempo diventa una gogna. A quel punto nessuno la controlla più, nemmeno chi l'ha cominciata."
other.exclusion:
  reason:
    - "Nessuno va cacciato o privato dei suoi diritti perché a qualcuno non piace. La Costituzione riconosce a tutti pari dignità, comprese le persone di cui parli."
    - "I diritti sono tali perché valgono anche per chi non ci piace. Se si possono togliere a qualcuno, non sono più al sicuro per nessuno."
  empathy:
    - "Sentirsi dire che non c'è posto per te è tra le cose che feriscono di più. Chi lo legge ha una casa, degli affetti e una vita, proprio come te."
  question:
    - "Accetteresti di perdere il tuo posto o i tuoi diritti solo perché a qualcuno non piaci? Valgono per tutti proprio perché non possa succedere a nessuno."
  warning:
    - "Gli appelli a escludere qualcuno non restano parole: diventano porte chiuse e persone isolate. E incoraggiano chi è pronto a discriminare davvero."
other.violence:
  reason:
    - "Augurare violenza o morte, o rallegrarsene, è inaccettabile chiunque sia il bersaglio. Nessuna rabbia lo giustifica, e c'è sempre il rischio che qualcuno passi dalle parole ai fatti."
    - "La violenza non ripara nessun torto e crea solo altre vittime. Va rifiutata verso chiunque, anche quando è soltanto scritta."
  empathy:
    - "Le parole violente fanno paura, perché chi le riceve non può sapere se resteranno solo parole. Nessuno merita di vivere con quell'angoscia."
  question:
    - "Hai pensato che le parole violente possono spingere qualcuno a fare del male davvero? La violenza non va invocata né applaudita, chiunque sia il bersaglio."
  warning:
    - "Minacciare o istigare alla violenza può essere reato, anche in un commento scritto di getto. È un limite che non va superato con nessuno."
other.appearance:
  reason:
    - "Umiliare qualcuno per il suo aspetto ferisce e non dimostra nulla. Il fisico non dice quanto vale una persona, né se abbia ragione o torto."
    - "Da una foto non si conoscono la salute né la storia di nessuno. E umiliare qualcuno per il suo aspetto non lo ha mai aiutato a stare meglio."
  empathy:
    - "Un commento sull'aspetto può tornare in mente per anni, davanti a ogni specchio. E ferisce anche chi passa di qui e ha un corpo simile."
  question:
    - "Che cosa aggiunge alla discussione l'aspetto di una persona? Niente, e il rispetto spetta a tutti con qualsiasi corpo."
  warning:
    - "Umiliare qualcuno per il fisico può alimentare isolamento e disturbi alimentari. Farlo in pubblico può anche essere diffamazione."
other.nationality:
  reason:
    - "Disprezzare un intero popolo è xenofobia: l'origine non dice nulla del carattere di una persona. Ognuno risponde di quello che fa, non di ciò che fanno i suoi connazionali."
    - "Nessuno sceglie dove nascere, né risponde di ciò che fanno il suo governo o i suoi connazionali. Le responsabilità sono di chi agisce, mai di un popolo intero."
    - "In ogni popolo ci sono idee, caratteri e storie di tutti i tipi. Un giudizio che pretende di valere per milioni di persone insieme è uno stereotipo, e non ne descrive nessuna."
    - "Sappiamo quanto sono ingiusti i luoghi comuni sugli italiani quando li sentiamo all'estero. Quelli sugli altri popoli sono fatti della stessa pasta, e feriscono allo stesso modo."
  empathy:
    - "Chi vede insultare il proprio popolo pensa ai genitori, agli amici, ai luoghi dell'infanzia. Saperli disprezzati tutti insieme, da chi non li conosce, fa male."
  question:
    - "Ti sembrerebbe giusto se ti giudicassero solo dal Paese da cui vieni? Gli stereotipi sono ingiusti verso qualsiasi popolo, e colpiscono persone che non hanno fatto nulla."
  warning:
    - "L'odio verso un popolo ricade su chi vive qui e ha quel cognome o quell'accento. E istigare alla discriminazione per nazionalità o etnia può essere reato."
other.region:
  reason:
    - "La regione o la città in cui si nasce non dice nulla di quanto vale una persona. Al Sud come al Nord ognuno risponde di sé, e disprezzare qualcuno per la provenienza è un pregiudizio."
    - "Onestà e capacità non cambiano da una regione all'altra. I divari del Paese vengono da storia, investimenti e servizi, e gli insulti non ne colmano nemmeno uno."
  empathy:
    - "Essere disprezzati per l'accento o per la città da cui si viene fa male, a qualsiasi età. Lo sanno bene le famiglie che, cambiando regione, si videro rifiutare perfino una casa."
  question:
    - "Perché una persona dovrebbe valere meno per la parte d'Italia in cui è nata? La dignità è la stessa da Nord a Sud, e il disprezzo non è un semplice sfottò."
  warning:
    - "Il disprezzo per chi viene da un'altra parte d'Italia diventa affitti negati e cori vergognosi negli stadi. E tra chi ti legge può esserci un amico o un collega con quelle radici."
other.politics:
  reason:
    - "Avere idee politiche diverse non rende nessuno un nemico da insultare. In democrazia scelte e proposte si contestano, anche duramente, con gli argomenti e nel rispetto delle persone."
    - "Si può volere il bene del Paese e avere idee opposte su come ottenerlo. Gli insulti agli avversari non smontano una sola delle loro proposte."
    - "Chi vota diversamente da te è un cittadino con i tuoi stessi diritti. La democrazia vive proprio di questo disaccordo, e si vince convincendo le persone, non denigrandole."
    - "La politica si contesta con i fatti, senza bisogno di denigrare le persone. Chiedere conto di un voto o di una promessa pesa molto più di qualsiasi offesa."
  empathy:
    - "Dietro un'etichetta politica ci sono vicini di casa, colleghi e parenti. Hanno speranze e preoccupazioni come le tue, e il disprezzo li ferisce allo stesso modo."
  question:
    - "Hai mai cambiato idea perché qualcuno ti ha insultato? Il confronto politico ha bisogno di argomenti, e il rispetto vale per ogni schieramento."
  warning:
    - "L'Italia ha già visto, negli anni di piombo, dove porta trattare gli avversari da nemici. Certi toni preparano il terreno a chi vuole andare oltre le parole."
other.religion:
  reason:
    - "Nessuno merita disprezzo per quello in cui crede o non crede. La libertà religiosa è garantita dalla Costituzione, e le idee si possono discutere senza offendere le persone."
    - "Onestà e intelligenza non dipendono dall'avere una fede o dal non averla. Giudicare qualcuno solo per questo è un pregiudizio, in qualunque direzione vada."
  empathy:
    - "Ciò in cui una persona crede, o non crede, è legato ai suoi affetti e ai momenti più difficili della vita. Essere disprezzati per questo ferisce nel profondo."
  question:
    - "Vorresti che le tue convinzioni più profonde fossero un motivo per disprezzarti? La libertà di coscienza funziona solo se vale anche per gli altri."
  warning:
    - "L'intolleranza religiosa costa ancora oggi libertà e vita a tante persone nel mondo. In Italia istigare alla discriminazione per motivi religiosi può essere reato."
other.supremacy:
  reason:
    - "Nessun popolo vale più di un altro, e nel fascismo e nel razzismo non c'è nulla da esaltare. All'Italia quelle idee hanno già portato dittatura, leggi razziali e guerra."
    - "Il fascismo ha tolto la libertà agli italiani, ucciso gli oppositori e consegnato innocenti ai lager. La Costituzione è nata per dire il contrario: tutti hanno pari dignità."
  empathy:
    - "Da Marzabotto a Sant'Anna di Stazzema, tante famiglie piangono ancora le vittime del nazifascismo. Esaltare quelle idee è un'offesa ai loro morti."
  question:
    - "Che cosa c'è da ammirare in idee che hanno portato dittature, lager e guerra? Nessuno nasce superiore agli altri, e chi lo ha predicato ha lasciato solo macerie."
  warning:
    - "In Italia la propaganda della superiorità razziale e l'apologia del fascismo possono essere reato. Sono idee che continuano a ispirare aggressioni e stragi."
other.war:
  reason:
    - "Nessun popolo merita odio o bombe per il solo fatto di stare dall'altra parte di una guerra. Dei crimini risponde chi li ordina e chi li commette, su qualunque fronte."
    - "La vita di un civile vale lo stesso sotto qualsiasi bandiera. Si può condannare con durezza un governo o un esercito senza augurare il male a un'intera popolazione."
    - "Nemmeno in guerra la nazionalità è una colpa. Un popolo è fatto di persone con idee diversissime, e di bambini che non hanno deciso nulla."
    - "Comunque la si pensi su una guerra, la sofferenza di chi la subisce non si deride e non si festeggia. Proteggere i civili è un obbligo per tutte le parti in conflitto."
    - "Ridurre un popolo intero a un'etichetta infamante è ciò che fa da sempre la propaganda di guerra. Serve a far sembrare accettabile la morte di persone innocenti."
  empathy:
    - "Parole così le legge anche chi ha la famiglia in una zona di guerra e aspetta un messaggio per sapere se è viva. A quell'angoscia aggiungono il disprezzo."
  question:
    - "Che colpa ha un bambino di essere nato da una parte del fronte anziché dall'altra? Nessuna guerra giustifica l'odio verso un popolo intero o la gioia per i suoi morti."
  warning:
    - "L'odio verso un popolo in guerra rende più facile accettare le stragi di civili. E arriva fin qui, con minacce e aggressioni a chi ha solo un cognome o un accento."
other.conspiracy:
  reason:
    - "I grandi problemi del mondo hanno molte cause, e l'idea di una regia occulta non ne spiega nessuna. Chi ha potere si critica con fatti verificabili, senza cercare capri espiatori."
    - "Per accusare qualcuno di un complotto servono prove, e una serie di sospetti non lo è. Ricchezza e influenza si possono contestare partendo da atti e documenti."
    - "Dare la colpa di tutto a pochi potenti nascosti ricalca lo schema dei vecchi miti antisemiti, anche quando non ce ne si accorge. Non ha mai spiegato nulla e ha fatto molte vittime."
    - "Una teoria del complotto che ha lo stesso colpevole per ogni problema non ne spiega nemmeno uno. Migrazioni, guerre ed epidemie hanno cause diverse, che si possono studiare."
    - "Governi, aziende e scienziati sono troppo divisi tra loro per seguire tutti un unico piano segreto. Gli abusi di potere si scoprono con inchieste e prove, non con le insinuazioni."
  empathy:
    - "Le teorie del complotto ricadono su persone vere, come medici, volontari e giornalisti. Si ritrovano insultati e minacciati per una trama che nessuno ha mai dimostrato."
  question:
    - "Quale prova verificabile c'è di questo presunto complotto? Senza fatti resta solo la caccia a un capro espiatorio, e quella non ha mai risolto un problema."
  warning:
    - "Le storie di élite occulte hanno già ispirato persecuzioni e attentati. Rilanciarle indica un bersaglio a chi è disposto a passare dalle parole ai fatti."
