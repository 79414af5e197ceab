# Portuguese replies by narrative and strategy. Model-written. ../narratives.yaml defines the keys.
jews.general:
  reason:
    - "Julgar alguém por ser judeu tem nome: antissemitismo. São milhões de pessoas com vidas e opiniões diferentes, e cada uma responde apenas pelo que faz."
    - "Ser judeu não diz nada sobre o caráter de ninguém. O antissemitismo troca de pretexto há séculos e nunca resolveu um único problema, só fez vítimas."
  empathy:
    - "Há judeus lendo isto que cresceram ouvindo dos avós como a perseguição começou. Eles têm o direito de abrir uma rede social sem dar de cara com a mesma hostilidade."
  question:
    - "O que o fato de alguém ser judeu prova sobre essa pessoa? Nada, e tratar a origem como motivo de acusação é antissemitismo."
  warning:
    - "A hostilidade contra judeus raramente fica só na internet: chega à porta de escolas e sinagogas. Antissemitismo é uma forma de racismo e pode ser crime."
jews.insult:
  reason:
    - "Ofender alguém por ser judeu é antissemitismo, e não prova nada. A origem e a fé de uma pessoa nunca são motivo para tratá-la com desprezo."
  empathy:
    - "Muitos judeus pensam duas vezes antes de sair de quipá por causa de ofensas assim. Ninguém deveria precisar esconder quem é para andar em paz."
  question:
    - "Como é possível ter tanta aversão a milhões de judeus sem conhecê-los? Rejeição que chega antes de qualquer contato é preconceito, e não cabe aqui."
  warning:
    - "Insultar alguém por ser judeu pode ser crime, e estar atrás de uma tela não muda isso. A raiva passa em minutos, mas o que foi publicado continua ligado ao seu nome."
jews.dehumanisation:
  reason:
    - "Judeus são seres humanos, com a mesma dignidade de qualquer pessoa. Negar isso foi o trabalho da propaganda nazista, que preparou o caminho para o extermínio."
  empathy:
    - "Muitas famílias judias perderam parentes que primeiro foram rebaixados com palavras e depois assassinados. Imagine o que é reencontrar essa linguagem hoje, no próprio celular."
  question:
    - "Você conseguiria falar assim olhando nos olhos de uma criança judia? Essas palavras também a atingem, e a humanidade de ninguém está em discussão."
  warning:
    - "Quando se nega a humanidade dos judeus, agredi-los começa a parecer aceitável. A história já mostrou esse percurso, e por isso as redes proíbem esse tipo de discurso."
jews.mockery:
  reason:
    - "Deboche contra judeus continua sendo antissemitismo, mesmo em tom de brincadeira. O riso só serve para fazer circular o que pegaria mal dizer a sério."
  empathy:
    - "O que rende uma risada rápida aqui vira humilhação para um aluno judeu na escola. Para ele, a história da própria família não é passatempo."
  question:
    - "Se tirar o desprezo pelos judeus, onde fica a graça? Humor que depende de rebaixar um povo é só preconceito à procura de plateia."
  warning:
    - "Ridicularizar judeus deixa mais à vontade quem os odeia de verdade. E dizer depois que era brincadeira não apaga o dano nem limpa a reputação de quem publicou."
jews.exclusion:
  reason:
    - "Judeus têm o mesmo direito que todos de morar, estudar e trabalhar onde vivem. Direitos não dependem de religião, de origem nem da simpatia dos vizinhos."
  empathy:
    - "Muitas famílias judias recomeçaram do zero depois de serem expulsas de casa. Ler que de novo há quem as queira longe mexe com um medo de gerações."
  question:
    - "Com que direito alguém decide onde um judeu pode ou não estar? A igualdade perante a lei vale para todos e não admite exceção por origem."
  warning:
    - "Pregar a exclusão de judeus é incitar discriminação, o que pode ser crime. Boicotes e portas fechadas já foram o começo de perseguições muito piores."
jews.violence:
  reason:
    - "Nada justifica desejar, defender ou comemorar violência contra judeus. Nenhuma causa torna aceitável ferir uma pessoa por causa da sua origem ou da sua fé."
  empathy:
    - "Nenhuma família judia deveria viver com medo da violência. Há crianças que entram na escola com guardas na porta, e cada mensagem assim aumenta a angústia dos pais."
  question:
    - "Que problema do mundo se resolveria com o sofrimento de uma família judia? Nenhum, e violência contra judeus não merece aplauso nem desculpa."
  warning:
    - "Ameaçar judeus ou incentivar violência contra eles é inaceitável e pode ser crime. Já houve massacres em sinagogas cometidos por quem se alimentava desse discurso na internet."
jews.conspiracy:
  reason:
    - "Culpar os judeus pelos rumos do mundo é uma fraude antiga, espalhada com documentos comprovadamente forjados. Crises têm causas concretas, e apontar um povo só impede de enxergá-las."
  empathy:
    - "Judeus pegam trânsito, pagam contas e se preocupam com as notícias como todo mundo. É exaustivo viver sob suspeita a cada nova crise por causa de uma fantasia alheia."
  question:
    - "Que prova faria você abandonar essa teoria sobre os judeus? Se nenhuma serve, o culpado foi escolhido antes dos fatos, e isso é antissemitismo."
  warning:
    - "Teorias da conspiração sobre judeus já serviram de motivo para massacres e atentados. Quem as repassa não controla o que o próximo leitor vai fazer com elas."
jews.money:
  reason:
    - "Associar judeus a dinheiro é um estereótipo antissemita, usado por séculos como desculpa para roubá-los e expulsá-los. Há judeus em todas as classes sociais, como em qualquer povo."
  empathy:
    - "Pense num aposentado judeu que faz contas para comprar remédio e ainda tem de ler isso. O estereótipo apaga a vida real dele e põe uma caricatura no lugar."
  question:
    - "Por que a origem de alguém só entra na conversa sobre dinheiro quando a pessoa é judia? Essa atenção seletiva é antissemitismo, e dos mais antigos."
  warning:
    - "O mito que liga judeus a dinheiro já motivou saques, sequestros e assassinatos. Repeti-lo põe em risco famílias comuns, escolhidas apenas pelo sobrenome."
jews.denial:
  reason:
    - "O assassinato em massa dos judeus no Holocausto está provado por documentos dos próprios nazistas, confissões e testemunhos. Poucos crimes da história deixaram tantas provas."
  empathy:
    - "Há famílias judias que só têm uma fotografia dos parentes mortos no Holocausto, e outras nem isso. Pôr essa perda em dúvida é tirar delas até o direito ao luto."
  question:
    - "Como negar ou minimizar o extermínio dos judeus, se os próprios nazistas o registraram? Comunidades inteiras foram assassinadas, e isso não é questão de opinião."
  warning:
    - "Negar ou minimizar o Holocausto ajuda a reabilitar quem o cometeu. No Brasil, um editor já foi condenado por racismo por publicar esse tipo de propaganda contra judeus."
jews.nazism:
  reason:
    - "A perseguição aos judeus destruiu milhões de vidas inocentes, e a culpa é toda dos perseguidores. Do nazismo às antigas expulsões, não há nada ali para admirar ou justificar."
  empathy:
    - "Ainda vivem judeus que eram crianças quando os nazistas levaram seus pais. Eles e os netos não deveriam ter de ver os perseguidores tratados como exemplo."
  question:
    - "O que há para defender em arrancar famílias judias de casa e mandar crianças para a morte? O nazismo foi isso, e nenhuma releitura muda os fatos."
  warning:
    - "Fazer propaganda nazista ou exaltar a perseguição aos judeus pode ser crime. É também o tipo de publicação que custa empregos e acompanha uma pessoa por anos."
jews.israel:
  reason:
    - "Judeus pelo mundo não respondem pelas decisões do governo de Israel e têm as mais diversas opiniões sobre elas. Criticar um governo é legítimo, culpar um povo é antissemitismo."
  empathy:
    - "Uma estudante judia não deveria ter de se explicar sobre uma guerra para assistir à aula em paz. Hostilizá-la não alivia a dor de nenhum palestino nem de nenhum israelense."
  question:
    - "Que poder tem um judeu do seu bairro sobre as decisões de Israel? Governos respondem pelos próprios atos, e cobrar isso de alguém pela origem é preconceito."
  warning:
    - "Quando a revolta com o Oriente Médio se volta contra os judeus, quem paga são escolas, sinagogas e famílias longe do conflito. Dá para defender uma posição sem pôr ninguém em risco."
jews.belonging:
  reason:
    - "Judeus são tão cidadãos quanto qualquer pessoa e fazem parte da nossa história há séculos. A primeira sinagoga das Américas, aliás, foi erguida no Recife."
  empathy:
    - "Imagine nascer num país, criar os filhos nele e ainda ser tratado como visita. Muitos judeus passam por isso no único lugar que já chamaram de casa."
  question:
    - "Por que um judeu teria de provar lealdade ao próprio país? Ter raízes e tradições não diminui a cidadania de ninguém, e essa suspeita é antissemitismo."
  warning:
    - "Lançar suspeita sobre a lealdade dos judeus já levou inocentes à prisão e ao exílio. Espalhar essa ideia hoje abre caminho para discriminar vizinhos e colegas."
jews.victimhood:
  reason:
    - "Judeus falam de antissemitismo porque ele existe, do Holocausto aos ataques recentes a sinagogas. Lembrar os mortos e pedir segurança é um direito de qualquer povo."
  empathy:
    - "Muitas famílias judias cresceram com a ausência dos parentes que a perseguição levou. Ver esse luto tratado com desconfiança machuca mais uma vez."
  question:
    - "Por que os judeus deveriam se calar sobre a perseguição que suas famílias sofreram? Lembrar os mortos e denunciar o ódio de hoje é um direito deles."
  warning:
    - "Desacreditar os judeus quando relatam preconceito faz com que ameaças reais sejam ignoradas. Quem ganha com esse silêncio são os agressores."
jews.religion:
  reason:
    - "Demonizar os judeus pela religião é antissemitismo, e dos mais antigos. O judaísmo ensina a amar o próximo, e a própria Igreja Católica já repudiou as velhas acusações contra esse povo."
  empathy:
    - "Para uma família judia, a religião é o jantar de sexta, a bênção dos filhos, a oração por quem partiu. Dói ver algo tão íntimo transformado em motivo de ódio."
  question:
    - "O que você sabe do judaísmo veio de quem o pratica ou de quem o odeia? Ninguém precisa partilhar a fé dos judeus para parar de caluniá-la."
  warning:
    - "Calúnias contra a fé judaica já levaram inocentes às fogueiras da Inquisição. Hoje, incitar ódio contra os fiéis de uma religião pode ser crime."
jews.dishonesty:
  reason:
    - "Caráter não se herda nem vem com a religião, e isso vale para judeus como para todos. Desconfiar de alguém pela origem é antissemitismo, porque a sentença chega antes dos fatos."
  empathy:
    - "É desgastante ter a própria palavra posta em dúvida antes de abrir a boca. Judeus enfrentam isso no trabalho e entre conhecidos sem ter dado motivo algum."
  question:
    - "Como um judeu poderia se defender, se você já decidiu não acreditar nele? Acusação que não admite resposta é puro preconceito."
  warning:
    - "Semear desconfiança contra judeus custa empregos e amizades a pessoas que nada fizeram. Era um método da propaganda nazista, e divulgá-lo hoje pode ser crime."
muslims.general:
  reason:
    - "Condenar alguém por ser muçulmano ou árabe é preconceito. São pessoas de dezenas de países, com ideias muito diferentes, e cada uma responde só pelos próprios atos."
    - "Saber que uma pessoa é muçulmana não diz nada sobre o caráter dela. A islamofobia faz justamente isso: dá o veredito sobre uma multidão sem conhecer ninguém."
  empathy:
    - "Muçulmanos e árabes também leem estes comentários, no intervalo do trabalho ou ao lado dos filhos. Cansa ser tratado como problema por gente que nem sabe o seu nome."
  question:
    - "Você aceitaria ser julgado só pela religião ou pela origem da sua família? Muçulmanos e árabes também não têm de aceitar, porque isso é preconceito."
  warning:
    - "O ódio a muçulmanos sai das redes e vira agressão na rua, muitas vezes contra mulheres de véu. Incitar discriminação por religião ou origem pode ser crime."
muslims.insult:
  reason:
    - "Ofender muçulmanos ou árabes não é crítica, é preconceito. Uma crítica discute ideias e atos, enquanto o insulto só atinge pessoas por serem quem são."
  empathy:
    - "Uma adolescente muçulmana pode ler isto hoje e ter medo de ir à escola amanhã. Ela não fez nada para receber o desprezo de um desconhecido."
  question:
    - "Você falaria assim com um vizinho muçulmano, cara a cara? O respeito que vale na porta de casa vale também nos comentários."
  warning:
    - "Insultar alguém por ser muçulmano ou árabe pode ser crime e vai contra as regras das redes. Colegas e clientes também enxergam o que se escreve em público."
muslims.dehumanisation:
  reason:
    - "Muçulmanos e árabes são pessoas, com nome, família e a mesma dignidade que você. Nenhuma divergência de fé ou de costume torna alguém menos humano."
  empathy:
    - "Pense num pai muçulmano tendo de explicar ao filho por que falam deles desse jeito. Nenhuma criança deveria descobrir que há quem não a veja como gente."
  question:
    - "Como é possível falar assim dos muçulmanos, que são gente como você? Essa linguagem já preparou as piores perseguições, e por isso é inaceitável."
  warning:
    - "Na Bósnia e em Mianmar, os massacres de muçulmanos vieram depois de anos de discurso desumanizante. Palavras assim acostumam quem lê à crueldade."
muslims.mockery:
  reason:
    - "Ridicularizar muçulmanos e árabes só recicla uma caricatura que nada tem a ver com a vida deles. O tom de brincadeira não tira o preconceito da mensagem."
  empathy:
    - "Quem é muçulmano ou tem nome árabe ouve as mesmas gracinhas desde a escola. Muitos sorriem para evitar confusão e levam a humilhação para casa."
  question:
    - "Teria a mesma graça se o alvo fosse a sua família e aquilo em que ela acredita? Muçulmanos merecem o respeito que você esperaria para os seus."
  warning:
    - "O deboche contra muçulmanos que circula aqui reaparece como perseguição na escola e no trabalho. Quem puxa o riso ensina que humilhar essas pessoas não tem custo."
muslims.exclusion:
  reason:
    - "A liberdade religiosa está na Constituição e protege os muçulmanos como protege todo mundo. Ninguém perde o direito de viver num lugar por causa da fé ou da origem."
  empathy:
    - "Muitos muçulmanos nasceram aqui e têm aqui a casa, os amigos e as lembranças de infância. Ouvir que não são bem-vindos é ser rejeitado na própria terra."
  question:
    - "Se hoje os muçulmanos perdem direitos pela religião, quem garante os seus amanhã? Liberdade de crença só existe quando vale para todos."
  warning:
    - "Defender que muçulmanos sejam barrados ou expulsos pela fé é pregar discriminação, o que pode ser crime. Esse discurso já fecha portas a quem procura casa e emprego."
muslims.violence:
  reason:
    - "Violência contra muçulmanos ou árabes é inaceitável, seja como ameaça, desejo ou comemoração. A vida de uma pessoa não vale menos por causa da sua fé ou da sua origem."
  empathy:
    - "Nenhuma família muçulmana deveria ir rezar com medo da violência. Cada mensagem que deseja ou aplaude um ataque faz esse medo crescer."
  question:
    - "Em que a dor de uma mãe muçulmana é diferente da dor de qualquer outra? Desejar ou aplaudir violência contra essas pessoas é indefensável."
  warning:
    - "Incitar ou exaltar violência contra muçulmanos é inaceitável e pode ser crime. O autor do massacre nas mesquitas da Nova Zelândia se alimentou de ódio na internet."
muslims.terrorism:
  reason:
    - "A culpa por um atentado é de quem o comete, nunca de quem nasceu na mesma religião. Os muçulmanos estão entre as maiores vítimas dos grupos extremistas."
  empathy:
    - "A cada atentado, muçulmanos sentem o mesmo horror que todos e ainda o medo de pagar por ele. Muitos perderam parentes justamente para o extremismo."
  question:
    - "Você responde pelos crimes de quem tem a sua crença ou a sua origem? Muçulmanos e árabes também não, porque culpa é sempre individual."
  warning:
    - "Tratar muçulmanos como suspeitos leva inocentes a serem agredidos na rua. E ainda ajuda os extremistas, que vivem de dizer que a convivência é impossível."
muslims.takeover:
  reason:
    - "Muçulmanos são uma minoria aqui e vivem sob as mesmas leis que todos. Ter filhos, abrir um comércio e frequentar uma mesquita é apenas levar a vida."
  empathy:
    - "Um casal muçulmano que espera um bebê está pensando no nome e no berço. É cruel que uma alegria tão comum seja vista por estranhos como ameaça."
  question:
    - "Que liberdade você perdeu por ter muçulmanos morando na mesma cidade? A fé do vizinho não tira nada da sua vida, e esse alarme só produz intolerância."
  warning:
    - "Pintar a presença de muçulmanos como ameaça já serviu de pretexto para massacres na Noruega e na Nova Zelândia. Espalhar esse medo põe famílias reais em perigo."
muslims.integration:
  reason:
    - "Muçulmanos e árabes fazem parte deste país há gerações, nas escolas, no trabalho e na vizinhança. Conviver nunca exigiu que alguém abandonasse a própria fé."
  empathy:
    - "Há muçulmanos que cresceram aqui, falam com o sotaque daqui e sofrem com o mesmo futebol. Machuca ouvir que nada disso basta por causa da religião."
  question:
    - "Qual tradição sua deixou de existir porque um muçulmano segue a dele? Há espaço para as duas, e ninguém precisa se apagar para pertencer."
  warning:
    - "Tratar muçulmanos como eternos estranhos faz com que percam vagas de emprego e contratos de aluguel. É esse tipo de rejeição que estraga a convivência."
muslims.sexism:
  reason:
    - "Defender as mulheres muçulmanas começa por ouvi-las e respeitar a escolha de usar ou não o véu. Atacar a comunidade inteira atinge também elas, inclusive as que lutam por igualdade."
  empathy:
    - "Mulheres muçulmanas têm voz, planos e opiniões próprias. É frustrante para elas serem usadas como argumento contra as suas famílias por quem nunca lhes perguntou nada."
  question:
    - "Em que a hostilidade aos muçulmanos melhora a vida de uma mulher muçulmana? Machismo se combate em toda parte, ao lado delas e sem preconceito religioso."
  warning:
    - "Esse discurso costuma recair sobre as próprias muçulmanas, que são xingadas na rua e têm o véu arrancado. Ele deixa mais inseguras as mulheres que diz defender."
muslims.sexual_danger:
  reason:
    - "Violência sexual é responsabilidade de quem a comete, e religião ou origem não indicam quem é agressor. Lançar essa suspeita sobre os muçulmanos não protege vítima nenhuma."
  empathy:
    - "Imagine um pai muçulmano recebendo olhares de suspeita ao buscar a filha na escola. É o peso que uma acusação coletiva joga sobre quem nada fez."
  question:
    - "A sua indignação é a mesma quando o acusado não é muçulmano? Toda vítima merece justiça, e nenhuma deveria servir de pretexto para atacar uma comunidade."
  warning:
    - "Boatos desse tipo sobre muçulmanos já terminaram em ataques a casas e mesquitas. Também desviam a atenção de onde o abuso mais acontece, entre pessoas próximas da vítima."
muslims.religion:
  reason:
    - "Muçulmanos têm o mesmo direito que todos de viver a sua fé em paz, e demonizá-la é intolerância religiosa. O islã tem muitas correntes e não cabe numa caricatura."
  empathy:
    - "É na mesquita que muitos muçulmanos celebram casamentos e se despedem dos seus mortos. Ver essa fé tratada com ódio fere o que eles têm de mais íntimo."
  question:
    - "Você já conversou com um muçulmano sobre o que a fé significa para ele? Condenar uma religião inteira pela pior caricatura é intolerância."
  warning:
    - "Demonizar o islã encoraja quem depreda mesquitas e persegue fiéis. Debater religião é permitido, mas incitar discriminação contra quem a segue pode ser crime."
muslims.inferiority:
  reason:
    - "Inteligência e civilidade não dependem de fé nem de origem, e rebaixar muçulmanos e árabes é preconceito. Nenhum povo está abaixo de outro, e essa ideia já serviu de desculpa para colonizar."
  empathy:
    - "Estudantes muçulmanos e árabes entram em sala já tendo de enfrentar esse desprezo. É injusto ser subestimado antes de dizer a primeira frase."
  question:
    - "Como se mede a capacidade de uma pessoa sabendo apenas que ela é muçulmana ou árabe? Não se mede, e pôr povos numa escala de valor é racismo."
  warning:
    - "Rebaixar muçulmanos e árabes repete a conversa que já justificou dominar povos inteiros. Hoje ela vira discriminação em entrevistas de emprego e salas de aula."
muslims.crime:
  reason:
    - "Quem responde por um crime é o autor, com base em provas. Ser muçulmano ou árabe não é indício de nada, e culpa não se reparte por uma comunidade."
  empathy:
    - "Muçulmanos querem ruas seguras para os filhos, como qualquer família. Além de temer o crime, ainda têm de suportar olhares de suspeita por causa do nome ou da roupa."
  question:
    - "Por que a religião só vira assunto quando o suspeito é muçulmano? A regra tem de ser igual para todos: julga-se o ato e quem o praticou."
  warning:
    - "Associar muçulmanos ao crime expõe inocentes a acusações falsas e represálias. Ninguém fica mais seguro quando a suspeita toma o lugar da prova."
muslims.burden:
  reason:
    - "Muçulmanos pagam os mesmos impostos e seguem as mesmas regras que todos. Apoio social se concede por critérios previstos em lei, e religião não é um deles."
  empathy:
    - "Muita gente muçulmana é recusada em entrevistas por causa do nome ou do véu. Depois disso, ler que leva vantagem é uma segunda injustiça."
  question:
    - "Qual benefício alguém recebe aqui só por ser muçulmano? Ter os mesmos direitos que os outros se chama igualdade, e ninguém deve desculpas por isso."
  warning:
    - "Boatos sobre vantagens para muçulmanos jogam vizinho contra vizinho. Não melhoram nenhum serviço público e ainda fazem famílias terem medo de pedir o que é seu por direito."
black_people.general:
  reason:
    - "Diminuir alguém por ser negro é racismo. A cor da pele não diz nada sobre caráter ou capacidade, e respeito é direito de toda pessoa."
    - "O racismo contra pessoas negras nunca se apoiou em fatos: foi construído para justificar a escravidão. Repeti-lo hoje só prolonga uma injustiça de séculos."
  empathy:
    - "Pessoas negras encontram comentários assim desde a infância, muitas vezes quando só queriam se distrair. Para quem escreve são segundos, para quem lê é mais uma ferida."
  question:
    - "Você escreveria a mesma coisa se não se tratasse de pessoas negras? Quando a cor muda o julgamento, o nome disso é racismo."
  warning:
    - "Racismo pode dar processo criminal, inclusive quando acontece na internet. E cada ataque público a pessoas negras encoraja quem as discrimina fora da tela."
black_people.insult:
  reason:
    - "Ofender uma pessoa por ser negra é racismo, qualquer que seja o assunto. Nenhuma raiva ou discordância transforma a cor de alguém em defeito."
  empathy:
    - "Muita gente negra lembra até hoje a primeira ofensa racista que ouviu, ainda criança. Cada novo insulto mexe nessa lembrança, mesmo quando o alvo é outra pessoa."
  question:
    - "O que a cor de alguém tem a ver com a sua irritação? Pessoas negras não têm de servir de alvo para ninguém, e ofensa racista não é opinião."
  warning:
    - "Insultar alguém por ser negro pode ser crime, e no Brasil a injúria racial é equiparada ao racismo. Apagar depois não desfaz o que os outros já leram."
black_people.dehumanisation:
  reason:
    - "Pessoas negras têm a mesma humanidade e a mesma dignidade que qualquer outra. Negar isso foi a mentira que permitiu comprar e vender gente durante séculos."
  empathy:
    - "Há mães negras consolando filhos que ouviram coisas assim na escola. Nenhuma criança deveria voltar para casa precisando escutar que é gente como as outras."
  question:
    - "Você repetiria isso diante de uma criança negra e da mãe dela? São pessoas assim que essas palavras atingem, e negar a humanidade delas é racismo."
  warning:
    - "Desumanizar pessoas negras torna mais fácil aceitar que sejam agredidas e mortas. É racismo na forma mais crua, e publicá-lo pode ser crime."
black_people.mockery:
  reason:
    - "Fazer de pessoas negras motivo de riso é racismo, mesmo com jeito de brincadeira. É pelo deboche que o desprezo passa de uma geração a outra parecendo inofensivo."
  empathy:
    - "Muitas pessoas negras passaram a escola inteira fingindo rir para não ficar sozinhas. A turma esqueceu as piadas, elas lembram de cada uma."
  question:
    - "Você consegue explicar a graça sem rebaixar pessoas negras? Se não dá, o que sobra é racismo, e ninguém é obrigado a rir dele."
  warning:
    - "Alegar brincadeira não livra ninguém de responder por racismo. A lei brasileira prevê até pena maior quando pessoas negras são humilhadas a título de diversão."
black_people.exclusion:
  reason:
    - "Pessoas negras têm o direito de estar em qualquer lugar, bairro, escola ou cargo. Separar gente pela cor é segregação, e a Constituição garante o contrário: igualdade."
  empathy:
    - "Quem é negro conhece bem o olhar que pergunta o que ele está fazendo ali. Ler isso por escrito reforça uma rejeição que já pesa na loja, no elevador e no trabalho."
  question:
    - "Quem deu a alguém o poder de escolher onde pessoas negras podem estar? Direitos não têm cor nem dependem de autorização."
  warning:
    - "Barrar pessoas negras ou incitar outros a fazê-lo pode ser crime de racismo. O apartheid mostrou o estrago que essa ideia causa quando é posta em prática."
black_people.violence:
  reason:
    - "Nada justifica ameaçar, desejar ou festejar violência contra pessoas negras. O direito à vida é de todos e não muda com a cor da pele."
  empathy:
    - "Nenhuma família negra merece viver com medo da violência racista. Muitas mães só dormem quando o filho chega em casa, e mensagens assim aumentam essa angústia."
  question:
    - "Você diria isso a uma família negra que acabou de enterrar um filho? Nenhuma vida é descartável, e violência racista não tem defesa."
  warning:
    - "Incentivar ou aplaudir violência contra pessoas negras é inaceitável e pode ser crime. Sempre há um leitor disposto a tomar essas palavras como permissão."
black_people.inferiority:
  reason:
    - "Pessoas negras têm a mesma capacidade que quaisquer outras, e a genética já derrubou a ideia de hierarquia entre raças. O que foi distribuído de forma desigual é a oportunidade."
  empathy:
    - "Estudantes e profissionais negros vivem tendo de provar o que nos outros ninguém questiona. Comentários assim põem mais peso numa cobrança que já é injusta."
  question:
    - "De que maneira a melanina da pele afetaria o talento de alguém? De nenhuma, e subestimar pessoas negras é racismo sem base alguma."
  warning:
    - "Pregar hierarquia entre raças pode ser crime. Essa falsa ciência já sustentou a eugenia e ainda hoje tira vagas e promoções de pessoas negras."
black_people.civilisation:
  reason:
    - "Desprezar a história dos povos negros ou culpá-los pelos problemas de um lugar é racismo. Eles ergueram impérios como o do Mali e construíram boa parte das cidades brasileiras."
  empathy:
    - "Muitas crianças negras crescem sem ouvir uma linha sobre os reinos e os saberes dos seus antepassados. Desprezar essa herança é tirá-la delas pela segunda vez."
  question:
    - "Quanto da história da África você conhece para julgar assim os povos negros? Apagar reinos como os do Mali e do Benim para depois desprezar os seus herdeiros é racismo."
  warning:
    - "Foi desprezando os povos negros que se justificou saquear a África. Repetir esse discurso alimenta a discriminação contra africanos e seus descendentes até hoje."
black_people.crime:
  reason:
    - "Cor de pele não determina a conduta de ninguém, e cada crime tem um autor que responde por ele. Pôr pessoas negras sob suspeita coletiva é racismo."
  empathy:
    - "Muitos pais negros ensinam os filhos a levar sempre o documento e a não correr na rua, por medo do racismo. É isso que a suspeita constante faz com a infância de quem nada fez."
  question:
    - "Quando o acusado é branco, você também culpa todos os que têm a mesma cor? Pessoas negras têm o mesmo direito de ser julgadas uma a uma."
  warning:
    - "Ligar a pele negra ao crime já levou inocentes à prisão e à morte. Quem reforça essa associação ajuda a tornar mais provável o próximo erro."
black_people.sexual_danger:
  reason:
    - "Violência sexual é culpa de quem a comete e não tem relação com a cor da pele. Lançar essa suspeita sobre homens negros é uma calúnia racista que vem dos tempos da escravidão."
  empathy:
    - "Meninos negros percebem cedo que há quem atravesse a rua ao vê-los. Crescer sendo temido sem ter feito nada deixa marcas para a vida toda."
  question:
    - "Que vítima fica mais protegida quando se acusa todo homem negro? Nenhuma, porque justiça se faz com provas contra o agressor e nunca com racismo."
  warning:
    - "Acusações desse tipo já serviram de pretexto para linchar homens negros inocentes. Espalhá-las continua pondo vidas em risco e pode ser crime."
black_people.mixing:
  reason:
    - "Condenar um casal ou os seus filhos pela cor da pele é racismo. Negras ou brancas, as pessoas formam família com quem quiserem, e pureza racial é uma ficção."
  empathy:
    - "Filhos de casais inter-raciais também leem o que se diz sobre seus pais. Nenhuma criança negra deveria ver o amor de que nasceu tratado como erro."
  question:
    - "O que muda na sua vida quando uma pessoa negra e uma branca se apaixonam? Nada, e fiscalizar a cor da família dos outros é racismo."
  warning:
    - "Condenar famílias que unem negros e brancos repete a lógica das leis do apartheid. Essa hostilidade chega aos casais na rua e aos filhos na escola."
black_people.belonging:
  reason:
    - "Nacionalidade não tem cor, e pessoas negras fazem parte deste país há séculos. Elas não precisam da aprovação de ninguém para ser daqui."
  empathy:
    - "É doloroso nascer e crescer num lugar e ainda ter de explicar de onde se é. Pessoas negras ouvem essa cobrança na terra dos próprios pais e avós."
  question:
    - "Por que alguém branco é aceito como daqui sem perguntas e alguém negro tem de provar? Se a única diferença é a pele, o critério é racista."
  warning:
    - "Tratar cidadãos negros como gente de fora é o primeiro passo para negar seus direitos. Incitar essa discriminação pode ser crime, também nas redes."
black_people.burden:
  reason:
    - "Pessoas negras trabalham e criam seus filhos como todo mundo, muitas vezes recebendo menos pela mesma função. Esforço e responsabilidade não têm cor."
  empathy:
    - "Pense numa mãe negra que sai de madrugada para trabalhar e lê isto na volta para casa. Ela não deve explicações a quem julga a sua vida pela pele."
  question:
    - "O que você sabe da rotina das famílias negras que está julgando? Deduzir o esforço de alguém pela cor é racismo, ainda mais depois de séculos de trabalho forçado."
  warning:
    - "Esse estereótipo pesa na hora em que o currículo de uma pessoa negra é descartado. Quem o espalha ajuda a fechar portas e a manter a desigualdade."
black_people.disease:
  reason:
    - "Saúde e higiene não têm nada a ver com a cor da pele. Doenças se combatem com saneamento, vacina e atendimento, e culpar pessoas negras é apenas racismo."
  empathy:
    - "Há crianças negras que veem colegas se afastarem por terem ouvido isso em casa. Essa vergonha, que nunca deveria ser delas, leva anos para passar."
  question:
    - "Desde quando vírus e bactérias reparam na cor de alguém? Associar pessoas negras a isso não tem nada de cuidado com a saúde, é preconceito."
  warning:
    - "Esse estigma faz pessoas negras serem maltratadas até em hospitais e afasta pacientes do cuidado. Além de prejudicar a saúde de todos, espalhá-lo pode ser crime."
black_people.victimhood:
  reason:
    - "O racismo aparece nos salários, nas abordagens policiais e nas entrevistas de emprego. Quando pessoas negras falam disso, estão cobrando a igualdade que a lei já promete."
  empathy:
    - "Contar que sofreu racismo exige coragem, e a pessoa negra já sabe que vão duvidar dela. O descaso que vem depois muitas vezes dói tanto quanto a ofensa."
  question:
    - "Por que a reação de pessoas negras incomoda mais do que o racismo que a provoca? Exigir respeito é um direito, e ficar calado nunca acabou com injustiça nenhuma."
  warning:
    - "Desqualificar quem aponta o racismo ensina pessoas negras a sofrer caladas. Os agressores percebem e se sentem livres para continuar."
black_people.slavery:
  reason:
    - "Escravidão, colonialismo e segregação significaram tortura, roubo e famílias negras separadas à força. Não há lado bom nisso, e as vítimas resistiram desde o começo."
  empathy:
    - "Muitas famílias negras não sabem nem o nome dos antepassados, porque até isso lhes foi tirado. Ver essa história tratada com leveza fere quem ainda vive as consequências."
  question:
    - "Você aceitaria para os seus filhos um único dia do que foi imposto às pessoas negras? O que seria um horror para a sua família foi um horror para as delas."
  warning:
    - "Justificar a escravidão ou a segregação de pessoas negras torna a exploração mais tolerável hoje. Ainda há trabalhadores sendo resgatados de condições análogas à escravidão."
black_people.appearance:
  reason:
    - "Não há nada a corrigir na pele, no cabelo ou nos traços de pessoas negras. Tratá-los como defeito não é questão de gosto, é um padrão racista que se aprende."
  empathy:
    - "Muitas meninas negras passam anos brigando com o espelho por causa de comentários assim. Elas merecem crescer gostando do rosto e do cabelo que têm."
  question:
    - "Quem decidiu que os traços de uma pessoa negra precisam da aprovação dos outros? Ninguém tem esse direito, e humilhar alguém por eles é racismo."
  warning:
    - "Ofender alguém pelo cabelo, pela pele ou pelos traços negros pode ser crime. Chamar de opinião não muda o efeito nem a responsabilidade de quem escreve."
hispanic_people.general:
  reason:
    - "Desprezar alguém por ser latino-americano é xenofobia. São povos e histórias muito diferentes, e o lugar onde se nasce não define o caráter de ninguém."
    - "Nenhum rótulo dá conta de centenas de milhões de latino-americanos. Julgar uma pessoa pelo sotaque ou pelo sobrenome é preconceito, porque ignora tudo o que ela é e faz."
  empathy:
    - "Bolivianos, venezuelanos e outros hispano-americanos que vivem aqui também leem estes comentários. Por causa deles, muitos têm receio até de falar espanhol na rua."
  question:
    - "Você gostaria de ser tratado assim em outro país, só pela sua origem? Os hispano-americanos merecem o mesmo respeito, e negá-lo é xenofobia."
  warning:
    - "A hostilidade contra latino-americanos vira humilhação no trabalho e agressão na rua. Incitar discriminação por origem nacional pode ser crime."
hispanic_people.insult:
  reason:
    - "Ser latino-americano não é ofensa nem motivo para receber uma. Atacar a origem de alguém é xenofobia e não sustenta argumento nenhum."
  empathy:
    - "Crianças de famílias hispano-americanas escutam insultos assim na escola e passam a ter vergonha do sotaque dos pais. Ninguém deveria crescer desse jeito."
  question:
    - "Por que nascer num país de língua espanhola seria motivo para ofensa? Os hispano-americanos merecem respeito como qualquer pessoa, e insultá-los pela origem é xenofobia."
  warning:
    - "Ofender latino-americanos pela origem fere as regras das redes e pode ser crime. É também um péssimo cartão de visita para quem pesquisar o seu nome."
hispanic_people.dehumanisation:
  reason:
    - "Latino-americanos são pessoas, com a mesma dignidade de qualquer lado da fronteira. Nenhum passaporte torna alguém mais ou menos humano."
  empathy:
    - "Essas palavras atingem famílias latino-americanas de verdade, com nome, história e saudade de casa. Ser tratado como menos que gente dói em qualquer idioma."
  question:
    - "Desde quando a humanidade de alguém depende do país em que nasceu? Os hispano-americanos são gente como você, e falar deles assim é inaceitável."
  warning:
    - "Desumanizar latino-americanos facilita a vida de quem os explora e agride. Quando o público se acostuma com essa linguagem, deixa de reagir aos abusos."
hispanic_people.mockery:
  reason:
    - "Rir da origem ou do sotaque de latino-americanos é xenofobia em tom de piada. A caricatura reduz povos inteiros a um clichê que não descreve ninguém."
  empathy:
    - "Para um latino-americano que vive longe de casa, essa gracinha é a mesma de ontem e de anteontem. De tanto ouvir, muita gente prefere parar de falar em público."
  question:
    - "Você acharia graça se falassem assim do seu país e da sua família? Os hispano-americanos também não acham, e merecem o mesmo respeito."
  warning:
    - "O deboche contra latino-americanos é copiado pelas crianças e vira perseguição na escola. A risada dura pouco, o estrago fica com quem foi alvo."
hispanic_people.exclusion:
  reason:
    - "Latino-americanos têm direitos onde quer que vivam, e origem não é motivo para expulsar ninguém. A Constituição brasileira, aliás, manda buscar a integração dos povos da região."
  empathy:
    - "Muitas famílias hispano-americanas têm aqui a casa, a escola dos filhos e os amigos. Ler que alguém as quer longe é ver uma vida inteira tratada como descartável."
  question:
    - "Você acharia justo que expulsassem os seus conterrâneos de outro país só pela origem? Com os hispano-americanos a injustiça é exatamente a mesma."
  warning:
    - "Negar emprego, escola ou atendimento a latino-americanos por causa da origem pode ser crime. Pregar a exclusão incentiva outros a cruzar essa linha."
hispanic_people.violence:
  reason:
    - "Violência contra latino-americanos é inaceitável, seja praticada, desejada ou aplaudida. O direito à vida não depende do país em que alguém nasceu."
  empathy:
    - "Nada justifica a violência contra latino-americanos, nem o medo que palavras assim levam às famílias. Cada pessoa agredida tem alguém esperando notícias em casa."
  question:
    - "Como o lugar de nascimento poderia tornar aceitável ferir alguém? Não torna, e latino-americanos têm o mesmo direito que você de viver em segurança."
  warning:
    - "Estimular violência contra latino-americanos é indefensável e pode ser crime. O massacre de El Paso mostrou o que acontece quando alguém leva esse ódio a sério."
hispanic_people.crime:
  reason:
    - "Nacionalidade não é antecedente criminal, e cada pessoa responde pelo que faz. Pôr latino-americanos sob suspeita pela origem é xenofobia e só castiga inocentes."
  empathy:
    - "Muitos latino-americanos deixaram tudo para proteger os filhos da violência. É cruel chegar a outro lugar e ser confundido com aquilo de que se fugiu."
  question:
    - "Você aceitaria ser suspeito pelos crimes cometidos por gente do seu país? Os hispano-americanos também têm direito à presunção de inocência."
  warning:
    - "Pôr latino-americanos sob suspeita gera abordagens abusivas e acusações falsas. Também faz vítimas e testemunhas terem medo de procurar a polícia."
hispanic_people.belonging:
  reason:
    - "Sotaque, rosto e sobrenome não revelam os documentos de ninguém. Muitas pessoas de origem latino-americana são cidadãs do país onde vivem, e todas merecem respeito."
  empathy:
    - "Há filhos de hispano-americanos que nunca moraram em outro lugar e ainda são tratados como intrusos. É duro ter de justificar a presença na própria casa."
  question:
    - "Como você sabe a história de alguém só por perceber uma origem latino-americana? Decidir pela aparência quem pertence a um país é preconceito."
  warning:
    - "Tratar todo latino-americano como intruso incentiva constrangimentos em lojas, escolas e hospitais. Discriminar alguém pela origem pode ser crime."
hispanic_people.burden:
  reason:
    - "Latino-americanos trabalham, consomem e pagam impostos como qualquer morador. Salários e serviços públicos dependem de decisões econômicas, e não da origem do vizinho."
  empathy:
    - "Muitos latino-americanos enfrentam jornadas longas e passam anos sem abraçar a família. Ler que são um problema, no fim de um dia desses, machuca."
  question:
    - "Por que culpar os hispano-americanos por salários e orçamentos que não são eles que decidem? Isso é injusto e não melhora a vida de ninguém."
  warning:
    - "Fazer dos latino-americanos um bode expiatório favorece quem os explora no trabalho. Com medo e sem apoio, fica muito mais difícil reclamar direitos."
asian_people.general:
  reason:
    - "Julgar alguém pela origem asiática é racismo. A Ásia reúne dezenas de países e bilhões de pessoas, e nenhum rótulo diz quem é cada uma delas."
    - "Ter ascendência asiática não diz nada sobre o caráter ou as ideias de uma pessoa. Tirar conclusões a partir de um rosto ou de um sobrenome é preconceito racial."
  empathy:
    - "Pessoas de origem asiática ouvem coisas assim desde pequenas e ainda escutam que não é nada de mais. O preconceito machuca mesmo quando ninguém reclama em voz alta."
  question:
    - "O que você sabe de fato sobre alguém ao notar que tem origem asiática? Quase nada, e preencher o resto com desprezo é racismo."
  warning:
    - "Preconceito contra asiáticos também é racismo e pode ser crime. O que se normaliza nos comentários reaparece como humilhação na rua e na escola."
asian_people.insult:
  reason:
    - "Ofender pessoas asiáticas pela origem é racismo, por mais banal que a ofensa tenha se tornado. A ascendência de alguém não é defeito nem argumento."
  empathy:
    - "Quem tem origem asiática já ouviu insultos de desconhecidos na rua, sem motivo nenhum. Encontrá-los também aqui dá a sensação de que não existe lugar de descanso."
  question:
    - "Você diria isso a um colega de origem asiática, na frente de todos? Por escrito a ofensa é a mesma, e continua sendo racismo."
  warning:
    - "Insultar alguém pela origem asiática pode ser crime, como qualquer ofensa racial. Um comentário público chega facilmente a quem trabalha ou estuda com você."
asian_people.dehumanisation:
  reason:
    - "Pessoas asiáticas são seres humanos, com a mesma dignidade e os mesmos direitos que você. Falar de um povo como se não fosse gente é racismo."
  empathy:
    - "Imagine uma criança de família asiática descobrindo que falam assim dela e dos pais. Ninguém deveria crescer tendo de lembrar aos outros que é gente."
  question:
    - "Você aceitaria que falassem da sua família como se ela não fosse gente? Pessoas asiáticas têm a mesma dignidade, e negar isso é racismo."
  warning:
    - "A propaganda que desumanizava asiáticos já ajudou a pôr famílias inteiras em campos de internamento. Essa linguagem prepara abusos e é proibida pelas redes."
asian_people.mockery:
  reason:
    - "Debochar de pessoas asiáticas é racismo, mesmo que muita gente tenha se acostumado a rir. Uma piada não fica inofensiva por ter sido repetida a vida inteira."
  empathy:
    - "Crianças de origem asiática ouvem as mesmas piadas ano após ano, até desejarem ter outro rosto ou outro nome. Para elas nunca foi só brincadeira."
  question:
    - "Você já perguntou a uma pessoa asiática quantas vezes ela teve de ouvir isso? Quando só um lado se diverte, o nome é humilhação."
  warning:
    - "Zombar de asiáticos ensina a quem lê que esse racismo está liberado. Não está, e o tom de piada não impede que uma ofensa racial tenha consequências."
asian_people.exclusion:
  reason:
    - "Pessoas de origem asiática têm os mesmos direitos que todos, e muitas famílias estão aqui há gerações. Ascendência não decide quem pode ficar, estudar ou trabalhar."
  empathy:
    - "Netos de imigrantes asiáticos ainda ouvem que devem voltar para países onde nunca pisaram. Dói ser tratado como estrangeiro no lugar em que se nasceu."
  question:
    - "Por que uma família de origem asiática teria menos direito de estar aqui do que a sua? Afastar pessoas pela ascendência é discriminação, e nada a justifica."
  warning:
    - "Pregar a exclusão de asiáticos pode ser crime. O Brasil já expulsou famílias japonesas de suas casas durante a guerra, e o Estado acabou pedindo perdão por isso."
asian_people.violence:
  reason:
    - "Nada justifica violência contra pessoas asiáticas, nem como desejo nem como comemoração. Origem nenhuma tira de alguém o direito de viver em segurança."
  empathy:
    - "Ninguém merece sofrer violência por ter origem asiática. Há famílias que temem pelos avós quando eles saem sozinhos, e mensagens assim aumentam esse medo."
  question:
    - "Que culpa teria uma pessoa asiática para merecer sofrer só por existir? Nenhuma, e apoiar violência contra ela é indefensável."
  warning:
    - "Incitar violência contra asiáticos é inaceitável e pode ser crime. Na pandemia, o ódio que corria nas redes virou agressão de verdade, até contra idosos."
asian_people.disease:
  reason:
    - "Doenças não têm etnia, e epidemias já surgiram em vários continentes. Pessoas asiáticas adoecem e se cuidam como todas as outras, e culpá-las não protege ninguém."
  empathy:
    - "Famílias asiáticas também perderam gente querida na pandemia. Tiveram de viver o luto enquanto desconhecidos as insultavam e mudavam de lugar no transporte."
  question:
    - "O que o rosto de uma pessoa asiática informa sobre a saúde ou os hábitos dela? Absolutamente nada, e supor o contrário é racismo."
  warning:
    - "Associar asiáticos a doenças já provocou espancamentos e arruinou pequenos negócios. O estigma ainda atrapalha a prevenção, porque aponta para o lugar errado."
asian_people.appearance:
  reason:
    - "Os traços, os nomes, o sotaque e a comida de pessoas asiáticas são tão normais quanto os seus. Transformar essas diferenças em motivo de desprezo é racismo."
  empathy:
    - "Muita criança de família asiática aprende a esconder o lanche e a ter vergonha do próprio nome. Leva anos para voltar a gostar do que os outros ridicularizaram."
  question:
    - "Por que o seu rosto e os seus costumes seriam a medida do que é normal? Pessoas asiáticas não precisam se parecer com ninguém para ser respeitadas."
  warning:
    - "Humilhar alguém pelos traços ou pelos costumes asiáticos pode ser crime de racismo. E as crianças repetem na escola o que veem os adultos escrever."
asian_people.takeover:
  reason:
    - "Uma pessoa asiática que estuda, trabalha ou abre uma loja está só cuidando da própria vida. Ela não representa governo nenhum e tem o mesmo direito de prosperar."
  empathy:
    - "Para uma família asiática, um pequeno negócio pode ser a economia de uma vida inteira. É triste abrir as portas todo dia e ser olhada como ameaça."
  question:
    - "Por que o sucesso de alguém só vira ameaça quando o sobrenome é asiático? Se o incômodo depende da origem, trata-se de preconceito."
  warning:
    - "O alarme contra a presença de asiáticos é antigo e já rendeu leis racistas e lojas depredadas. Reacendê-lo põe trabalhadores comuns na mira."
asian_people.sexual_danger:
  reason:
    - "Abuso sexual é responsabilidade de quem o pratica, e etnia não indica quem é agressor. Estender a culpa aos homens asiáticos é racismo e não ajuda vítima alguma."
  empathy:
    - "Há sobreviventes de abuso também nas famílias asiáticas. Ver pais e irmãos acusados em bloco só torna mais difícil para elas falar e pedir ajuda."
  question:
    - "Como suspeitar de todos os asiáticos ajudaria a encontrar um agressor? Proteção se faz ouvindo vítimas e investigando fatos, sem escolher culpados pela origem."
  warning:
    - "Acusações coletivas tão graves expõem asiáticos inocentes a represálias. Enquanto todos vigiam uma etnia, os verdadeiros agressores passam despercebidos."
roma.general:
  reason:
    - "Julgar alguém por ser cigano é racismo, por mais comum que esse preconceito seja. Ninguém nasce com o caráter definido pela etnia, e cada pessoa responde só por si."
    - "Os povos ciganos reúnem famílias com vidas, profissões e crenças muito diferentes. Pôr todas sob o mesmo rótulo é anticiganismo, um preconceito repetido há séculos."
  empathy:
    - "Muitas pessoas ciganas escondem a origem para conseguir emprego ou alugar uma casa. Comentários assim mostram a elas por que ainda precisam ter esse medo."
  question:
    - "Você acharia aceitável dizer isso de qualquer outro povo? Contra os ciganos também é racismo, mesmo que menos gente proteste."
  warning:
    - "O preconceito contra ciganos fecha portas de escolas, lojas e empregos todos os dias. Incitar discriminação contra uma etnia pode ser crime."
roma.insult:
  reason:
    - "Ofender alguém por ser cigano é racismo, por mais comum que seja ouvir isso. Os povos ciganos têm história e cultura próprias e merecem o mesmo respeito que qualquer outro."
  empathy:
    - "Uma criança cigana descobre cedo que há quem a deteste sem saber o nome dela. Cada ofensa pública confirma essa lição que ninguém deveria aprender."
  question:
    - "Você aceitaria que ofendessem a sua família só pela origem dela? Os ciganos também não têm de aceitar, porque isso é racismo."
  warning:
    - "Insultar alguém por ser cigano pode ser crime, como qualquer ofensa racista. O fato de muita gente falar assim não serve de defesa para ninguém."
roma.dehumanisation:
  reason:
    - "Ciganos são pessoas, com a mesma dignidade e os mesmos direitos que você. Os nazistas começaram negando isso e acabaram exterminando famílias ciganas inteiras."
  empathy:
    - "Pessoas ciganas embalam os filhos, cuidam dos seus velhos e choram os seus mortos. Ler que nem como gente são vistas é uma crueldade difícil de esquecer."
  question:
    - "Você conseguiria dizer isso a uma menina cigana a caminho da escola? Ela faz parte do povo de que você fala e vale tanto quanto qualquer criança."
  warning:
    - "Negar a humanidade dos ciganos abre caminho para casas incendiadas e famílias expulsas. Isso já aconteceu muitas vezes, e espalhar esse ódio pode ser crime."
roma.mockery:
  reason:
    - "Debochar dos ciganos é racismo, mesmo em tom de piada. Cada risada reforça os estereótipos que depois servem para negar a eles emprego e moradia."
  empathy:
    - "Muitos ciganos ouvem essas piadas de colegas que nem sabem da sua origem. Ficam calados, com um nó na garganta, para não virar o próximo alvo."
  question:
    - "A graça sobrevive se houver uma família cigana sentada à mesa? Se só dá para rir pelas costas, é porque humilha."
  warning:
    - "Ridicularizar ciganos mantém aceitável um racismo que lhes custa emprego e moradia. E chamar de piada não livra o autor de responder pelo que publica."
roma.exclusion:
  reason:
    - "Os ciganos vivem aqui há séculos e são cidadãos com todos os direitos. Ninguém pode ser afastado de um bairro, de uma escola ou de um país por causa da etnia."
  empathy:
    - "Muitas famílias ciganas sabem o que é ser mandadas embora de cidade em cidade. Para as crianças, cada expulsão significa perder a escola e os amigos outra vez."
  question:
    - "Com que direito alguém afasta os ciganos de um país que é tão deles quanto seu? A igualdade perante a lei não admite exceção por etnia."
  warning:
    - "Recusar entrada, serviço ou trabalho a alguém por ser cigano pode ser crime. Defender isso em público encoraja outros a discriminar."
roma.violence:
  reason:
    - "Nenhuma queixa justifica ameaçar, desejar ou aplaudir violência contra ciganos. Atacar pessoas pela etnia é perseguição, e nunca será justiça."
  empathy:
    - "Nenhuma família cigana merece viver com medo da violência. Algumas já fugiram de casa no meio da noite com os filhos no colo, e palavras assim trazem o terror de volta."
  question:
    - "Você pensou nas crianças e nos idosos ciganos que essa violência atingiria? Ninguém merece passar por isso, e não há motivo que o torne aceitável."
  warning:
    - "Incitar violência contra ciganos é indefensável e pode ser crime. Ataques a comunidades inteiras já começaram com mensagens trocadas nas redes."
roma.crime:
  reason:
    - "Crime tem autor, e a culpa não se estende à família nem à etnia. Suspeitar de alguém por ser cigano é condenar sem prova, e isso é racismo."
  empathy:
    - "Imagine ser seguido pelo segurança toda vez que entra num mercado com os seus filhos. Para muitas pessoas ciganas, comprar pão já vem com essa humilhação."
  question:
    - "Quando o suspeito não é cigano, alguém se lembra de citar a etnia dele? É com essa memória seletiva que se fabrica uma fama injusta."
  warning:
    - "A suspeita automática contra ciganos já levou inocentes a serem presos e espancados. Atribuir crimes a uma etnia inteira pode, isso sim, ser crime."
roma.children:
  reason:
    - "Famílias ciganas amam e protegem os filhos como quaisquer outras. As histórias que dizem o contrário vêm de lendas antigas, usadas para justificar perseguição."
  empathy:
    - "Há mães ciganas que já tiveram de provar a estranhos que os filhos eram seus. Poucas coisas ferem tanto quanto ver o próprio cuidado posto sob suspeita."
  question:
    - "Em que ajuda uma criança cigana ver a sua família atacada em público? Quem se importa com a infância defende escola, saúde e respeito para ela."
  warning:
    - "Boatos envolvendo ciganos e crianças já provocaram ataques a inocentes e separaram pais de filhos. Repassá-los põe em perigo justamente as crianças."
roma.burden:
  reason:
    - "Pessoas ciganas trabalham em todo tipo de profissão, apesar das portas que o preconceito fecha. Apoio social, quando necessário, é um direito delas como de qualquer cidadão."
  empathy:
    - "Muitos jovens ciganos veem a vaga desaparecer assim que o patrão descobre a sua origem. Ser recusado e depois levar a culpa é uma injustiça em dobro."
  question:
    - "Quantos dos que criticam os ciganos dariam emprego a um candidato cigano? Não é justo fechar a porta e depois culpar quem ficou do lado de fora."
  warning:
    - "Esse estereótipo faz currículos de pessoas ciganas serem descartados sem leitura. Quem o repete ajuda a manter famílias na pobreza."
roma.disease:
  reason:
    - "Higiene e saúde não têm nada a ver com etnia, e usá-las para atacar os ciganos é racismo. Famílias ciganas querem morar bem e em paz, como todas as outras."
  empathy:
    - "Há crianças ciganas que veem os colegas se afastarem por causa desse preconceito. Elas chegam à escola querendo fazer amigos e aprendem cedo o que é a rejeição."
  question:
    - "O que a etnia de alguém diz sobre a sua saúde ou os seus hábitos? Nada, e atribuir algo tão humilhante aos ciganos é racismo."
  warning:
    - "Esse estigma serve de desculpa para despejar famílias ciganas e atendê-las mal nos serviços de saúde. Espalhá-lo agrava a exclusão e pode ser crime."
roma.integration:
  reason:
    - "Os ciganos fazem parte desta sociedade há séculos, e o país é tão deles quanto de qualquer um. Conviver não exige que ninguém abandone a própria cultura."
  empathy:
    - "Muitas famílias ciganas procuram casa e escola e recebem um não atrás do outro. Dói ouvir, depois de tudo, que a distância foi escolha delas."
  question:
    - "Por que os ciganos teriam de provar que fazem parte de um país onde vivem há séculos? Eles já fazem, e o que atrapalha a convivência é o preconceito."
  warning:
    - "Tratar os ciganos como estranhos vira pretexto para separar turmas e negar moradia. Quem paga por essa segregação são sobretudo as crianças."
indigenous_people.general:
  reason:
    - "Desprezar alguém por ser indígena é racismo. São centenas de povos, com línguas e modos de vida próprios, e nenhum cabe num estereótipo."
    - "Os povos indígenas já viviam nesta terra muito antes de existir o Brasil e são cidadãos com plenos direitos. Atacá-los pela origem é racismo herdado da colonização."
  empathy:
    - "Indígenas também estão nas redes, nas aldeias e nas cidades, e leem o que se diz deles. É doloroso ser tratado com desprezo na terra dos próprios antepassados."
  question:
    - "Você aceitaria ser julgado só pelo povo em que nasceu? Os indígenas também não têm de aceitar, porque isso é racismo."
  warning:
    - "O preconceito contra indígenas dá cobertura a quem ameaça as suas comunidades. Incitar discriminação contra uma etnia pode ser crime, também na internet."
indigenous_people.insult:
  reason:
    - "Ser indígena é pertencer a um povo e a uma história, e isso não diminui ninguém. Usar essa identidade para ofender é racismo."
  empathy:
    - "Por causa de ofensas assim, muitos indígenas deixaram de ensinar a própria língua aos filhos. A humilhação de uma geração vira perda para todas as seguintes."
  question:
    - "Que argumento sobra quando se tira a ofensa aos indígenas? É possível discutir qualquer assunto sem atacar a origem de ninguém."
  warning:
    - "Ofender alguém por ser indígena pode ser crime de racismo. O comentário leva segundos para ser escrito e pode acompanhar o autor por muito tempo."
indigenous_people.dehumanisation:
  reason:
    - "Indígenas são pessoas, com a mesma dignidade e os mesmos direitos que todos. Pôr isso em dúvida foi a desculpa dos colonizadores para escravizar e matar."
  empathy:
    - "Há anciãos indígenas que viram parentes morrer nas mãos de quem não os considerava gente. Os netos deles não deveriam ler o mesmo desprezo hoje."
  question:
    - "Depois de tantos séculos, ainda é preciso lembrar que indígenas são gente como você? Isso nunca deveria ter sido assunto de debate."
  warning:
    - "Desumanizar indígenas faz com que a morte deles deixe de causar espanto. É com essa indiferença que contam os que atacam as suas aldeias."
indigenous_people.mockery:
  reason:
    - "Debochar de indígenas é racismo, mesmo em tom de piada. São povos do presente, com modos de vida muito diversos, e a identidade deles não é motivo de riso."
  empathy:
    - "Estudantes indígenas ouvem gracinhas assim desde o primeiro dia de aula. Alguns acabam desistindo de um curso com que a comunidade inteira sonhou."
  question:
    - "Você acharia graça se ridicularizassem o que a sua família tem de mais importante? A identidade dos povos indígenas merece o mesmo cuidado."
  warning:
    - "Transformar indígenas em piada ajuda a fazer com que ninguém leve a sério os seus direitos. E racismo em tom de brincadeira também pode ser crime."
indigenous_people.exclusion:
  reason:
    - "Indígenas têm direito às suas terras e a estar em qualquer outro lugar do país. A Constituição brasileira reconhece esses direitos, e eles não dependem da simpatia de ninguém."
  empathy:
    - "Muitas famílias indígenas já foram arrancadas do lugar onde enterraram os seus avós. Ouvir que continuam sobrando reabre uma ferida que nunca fechou."
  question:
    - "Que sentido faz tratar como intrusos os povos que estavam aqui primeiro? Indígenas pertencem a este país, na aldeia, na cidade ou na universidade."
  warning:
    - "Pregar que indígenas percam direitos encoraja invasões e expulsões violentas. Incitar discriminação por etnia pode ser crime."
indigenous_people.violence:
  reason:
    - "Nenhuma disputa justifica ameaçar, desejar ou comemorar violência contra indígenas. Conflitos se resolvem na Justiça, e a vida deles vale tanto quanto qualquer outra."
  empathy:
    - "Nenhuma comunidade indígena deveria ver a violência contra ela ser desejada ou aplaudida. Há crianças que dormem com medo de tiros perto de casa, e isso é inaceitável."
  question:
    - "Já não bastam séculos de mortes entre os povos indígenas? Nada torna aceitável pedir ou festejar mais violência."
  warning:
    - "Incentivar violência contra indígenas é inaceitável e pode ser crime. Lideranças continuam sendo assassinadas, e quem ataca se sente apoiado por esse discurso."
indigenous_people.inferiority:
  reason:
    - "Os povos indígenas têm línguas, conhecimentos e formas de organização construídos ao longo de milênios. Viver de outro modo não põe ninguém abaixo, e essa hierarquia é racismo."
  empathy:
    - "Jovens indígenas chegam à escola muitas vezes falando duas línguas e ainda assim são subestimados. Cansa ter de provar todo dia a própria capacidade."
  question:
    - "Por que o seu modo de vida seria a régua para medir os povos indígenas? Culturas são diferentes, e a capacidade humana é a mesma em todas."
  warning:
    - "Foi rebaixando os indígenas que se justificou tirar deles a terra, a língua e até os filhos. Repetir essa ideia mantém a discriminação viva e pode ser crime."
indigenous_people.burden:
  reason:
    - "A terra indígena é um direito originário, reconhecido pela Constituição brasileira a quem já vivia nela. É ali que essas famílias plantam, trabalham e criam os filhos."
  empathy:
    - "Muitas comunidades indígenas esperam há décadas por terra demarcada, água limpa e um posto de saúde. Imagine ler, nessa espera, que já receberam demais."
  question:
    - "Como poderia ser um favor deixar aos indígenas parte da terra que já era deles? Cumprir direitos é obrigação, e eles não devem nada em troca."
  warning:
    - "Apresentar direitos indígenas como regalia dá argumento a grileiros e ao garimpo ilegal. O resultado aparece em rios contaminados e famílias ameaçadas."
indigenous_people.denial:
  reason:
    - "Os massacres, a escravização e a expulsão dos povos indígenas estão registrados pelos próprios colonizadores. Povos inteiros desapareceram, e nenhum progresso justifica isso."
  empathy:
    - "Há indígenas que são os últimos a falar a língua do seu povo. Negar a violência que levou a isso é desrespeitar um luto que eles carregam todos os dias."
  question:
    - "Se tomassem a sua casa e escravizassem a sua família, que justificativa você aceitaria? Para o que foi feito aos povos indígenas também não existe nenhuma."
  warning:
    - "Apagar os crimes cometidos contra indígenas facilita que eles se repitam. As invasões de hoje usam desculpas muito parecidas com as de ontem."
immigrants.general:
  reason:
    - "Julgar alguém por ter vindo de outro país é xenofobia. Imigrantes e refugiados são pessoas com histórias muito diferentes, e o lugar de nascimento não define o caráter de ninguém."
    - "Ninguém escolhe onde nasce, e mudar de país não diminui a dignidade de uma pessoa. Descontar frustrações nos imigrantes é xenofobia e não resolve problema algum."
  empathy:
    - "Recomeçar longe da família e dos amigos já é difícil o bastante. Imigrantes leem comentários assim e passam a se perguntar qual dos vizinhos pensa igual."
  question:
    - "Como você gostaria que tratassem um parente seu que fosse morar fora? Os imigrantes daqui merecem esse mesmo respeito, e negá-lo é xenofobia."
  warning:
    - "A xenofobia das redes chega aos imigrantes em forma de porta fechada e agressão. Debater migração é legítimo, mas incitar discriminação pela origem pode ser crime."
immigrants.insult:
  reason:
    - "Ofender imigrantes não é opinar sobre migração, é xenofobia. Ter nascido do outro lado de uma fronteira não é defeito nem motivo para desprezo."
  empathy:
    - "Para muitos imigrantes, os insultos estão entre as primeiras palavras que aprendem no novo país. Os filhos escutam junto e entendem tudo."
  question:
    - "Você diria isso na cara de um imigrante, depois de ouvir a história dele? A distância da tela não torna a ofensa menos injusta."
  warning:
    - "Insultar imigrantes pela origem pode ser crime e vai contra as regras das redes. O que se escreve num momento de raiva fica à vista de colegas e empregadores."
immigrants.dehumanisation:
  reason:
    - "Imigrantes e refugiados são pessoas, com nome, família e direitos. Ninguém deixa a própria humanidade para trás ao atravessar uma fronteira."
  empathy:
    - "Cada imigrante tem alguém que chorou na despedida e espera uma mensagem à noite. É dessas pessoas que se está falando, e elas leem."
  question:
    - "Se você tivesse de mudar de país amanhã, passaria a ser menos gente? Os imigrantes também não, e falar deles assim é inaceitável."
  warning:
    - "Quando imigrantes deixam de ser vistos como gente, qualquer abuso contra eles parece tolerável. Grandes perseguições começaram por essa linguagem."
immigrants.mockery:
  reason:
    - "Debochar de imigrantes é xenofobia, mesmo em tom de brincadeira. Não há nada de ridículo em tentar reconstruir a vida longe de casa."
  empathy:
    - "O que aqui vira piada pode ter sido o momento mais duro da vida de um imigrante. Ver desconhecidos rindo disso aumenta uma solidão que já é grande."
  question:
    - "Continuaria engraçado se fosse a sua família tentando a vida em outro país? Imigrantes não estão aqui para servir de chacota."
  warning:
    - "Rir de imigrantes acostuma as pessoas a não se importar com o que lhes acontece. Os filhos deles sentem isso primeiro, quando a piada chega à escola."
immigrants.exclusion:
  reason:
    - "Querer expulsar ou afastar imigrantes por causa da origem é xenofobia. Eles têm direitos como qualquer pessoa, e a situação de cada um se decide pela lei, caso a caso."
  empathy:
    - "Muitos imigrantes têm aqui os filhos, os amigos e a única casa que lhes resta. Ouvir que devem ir embora é ouvir que toda essa vida não conta."
  question:
    - "Você defenderia o mesmo para os milhões de brasileiros e portugueses que vivem fora? Os imigrantes daqui merecem o tratamento que queremos para eles."
  warning:
    - "Os apelos para expulsar imigrantes encorajam quem quer fazer isso com as próprias mãos. Já houve famílias postas para correr, com os pertences queimados na rua."
immigrants.violence:
  reason:
    - "Nenhuma opinião sobre migração justifica desejar, incentivar ou comemorar violência. A vida de um imigrante vale o mesmo que a sua, com ou sem documentos."
  empathy:
    - "Desejar ou aplaudir violência contra imigrantes é cruel e inaceitável. Muitos vieram justamente para escapar de ameaças e merecem viver aqui sem medo."
  question:
    - "Desde quando procurar uma vida melhor merece ser pago com sofrimento ou morte? Violência contra imigrantes não tem justificativa nenhuma."
  warning:
    - "Ameaçar imigrantes ou incitar ataques contra eles é inaceitável e pode ser crime. Há gente que já foi espancada até a morte por quem pensava assim."
immigrants.crime:
  reason:
    - "Quem comete um crime responde por ele, e a culpa não passa para quem tem a mesma origem. Ser imigrante não é indício de nada, e segurança se faz com investigação e provas."
  empathy:
    - "Famílias imigrantes também querem voltar para casa em segurança. A cada notícia de crime, ainda têm de temer a represália por algo que não fizeram."
  question:
    - "Quando o autor de um crime nasceu aqui, você se sente culpado também? Os imigrantes têm o mesmo direito de responder só pelos próprios atos."
  warning:
    - "Boatos que ligam imigrantes ao crime já acabaram em ataques a inocentes. Também afastam da polícia vítimas e testemunhas, o que deixa todos menos seguros."
immigrants.terrorism:
  reason:
    - "Muitos refugiados deixaram tudo justamente para escapar do terrorismo e da guerra. A culpa por um atentado é de quem o comete, e origem não é prova contra ninguém."
  empathy:
    - "Imagine perder a casa e parentes para extremistas e depois ser confundido com eles. Há refugiados que vivem isso no país onde esperavam ter paz."
  question:
    - "Que sentido faz pôr sob suspeita as famílias que fugiram do terror? Refugiados e imigrantes merecem ser julgados pelo que fazem, como todo mundo."
  warning:
    - "Apontar imigrantes como ameaça já motivou incêndios em abrigos cheios de famílias. Esse medo não impede atentado nenhum e ainda cria novas vítimas."
immigrants.sexual_danger:
  reason:
    - "Violência sexual não tem nacionalidade, e na maioria dos casos o agressor é conhecido da vítima. Acusar imigrantes em bloco não protege nenhuma mulher nem criança."
  empathy:
    - "Muitas mulheres imigrantes são elas próprias sobreviventes de violência. Ver essa dor usada para acusar os seus filhos e maridos é uma nova agressão."
  question:
    - "A sua revolta é igual quando o acusado nasceu aqui? Toda vítima merece justiça, e usar a dor dela contra os imigrantes não é fazer justiça."
  warning:
    - "Acusações assim contra imigrantes já desencadearam linchamentos de inocentes. E ensinam a procurar o perigo no sotaque, enquanto abusos dentro de casa ficam sem atenção."
immigrants.burden:
  reason:
    - "Imigrantes pagam impostos como todo mundo, até no pão que compram. O acesso a apoios sociais segue regras, e as falhas dos serviços públicos não são culpa de quem chegou."
  empathy:
    - "Muitos imigrantes contam moedas no fim do mês para mandar algo à família. Dói ler, depois de tanto aperto, que alguém acha a vida deles fácil."
  question:
    - "Você conferiu as regras dos benefícios antes de acusar os imigrantes? Eles têm de cumprir requisitos como todo mundo, e culpá-los não melhora serviço nenhum."
  warning:
    - "Jogar a população contra os imigrantes não cria uma casa nem uma vaga em hospital. Só põe pobres contra pobres e poupa de cobrança quem decide o orçamento."
immigrants.jobs:
  reason:
    - "O número de empregos não é fixo: imigrantes também consomem, abrem negócios e contratam. Salário se protege com direitos iguais e fiscalização de quem explora."
  empathy:
    - "Um imigrante procura trabalho pelo mesmo motivo que todos, pôr comida na mesa. É duro ser tratado como inimigo por colegas que enfrentam o mesmo aperto."
  question:
    - "Quem decide pagar pouco, o trabalhador imigrante ou quem o contrata? Culpar o lado mais fraco é injusto e não aumenta o salário de ninguém."
  warning:
    - "Quanto mais hostilizado é o imigrante, mais fácil fica explorá-lo em silêncio. Isso piora as condições de trabalho de todos, inclusive de quem nasceu aqui."
immigrants.takeover:
  reason:
    - "Imigrantes chegam por conta própria, atrás de trabalho, segurança ou família, como tantos dos nossos antepassados. Não há plano nenhum nisso, e ninguém deixa de existir por ganhar vizinhos."
  empathy:
    - "Uma família imigrante está preocupada com o aluguel e a matrícula dos filhos. É assustador descobrir que há quem veja nessa vida comum um ato de guerra."
  question:
    - "Quando os nossos emigram, estão atacando algum país ou só tentando a vida? Com os imigrantes que chegam aqui é igual, e tratá-los como inimigos é xenofobia."
  warning:
    - "A teoria que faz dos imigrantes uma ameaça à existência de um povo já inspirou massacres em vários países. Quem a divulga dá motivo ao próximo fanático."
immigrants.disease:
  reason:
    - "Doenças não olham passaporte, e imigrantes querem viver com saúde como qualquer pessoa. O que protege uma cidade é vacina, saneamento e atendimento para todos."
  empathy:
    - "Muitos imigrantes percebem quando alguém se afasta deles no ônibus ou na fila do posto de saúde. É uma humilhação silenciosa, e comentários assim a multiplicam."
  question:
    - "Por que o turista é bem-vindo e o imigrante vira questão sanitária, se os dois cruzam a mesma fronteira? A diferença está no preconceito, não na medicina."
  warning:
    - "Esse estigma faz imigrantes evitarem o médico por medo de humilhação. Afastar pessoas do atendimento prejudica a saúde da cidade inteira."
immigrants.dishonesty:
  reason:
    - "Pedir refúgio é um direito, e cada pedido é analisado individualmente. Quem vê de fora não sabe do que um refugiado fugiu, e acusá-lo sem ouvi-lo é preconceito."
  empathy:
    - "Muitos refugiados mal conseguem contar o que viveram sem reviver tudo. Ver essa história descartada por quem nunca a ouviu é mais uma violência."
  question:
    - "Que aparência um refugiado precisaria ter para você acreditar nele? Perseguição não se vê em fotografia, e toda pessoa tem o direito de pedir proteção."
  warning:
    - "Desacreditar refugiados em bloco aumenta a pressão para devolvê-los sem ouvi-los. Para quem é perseguido, esse erro pode custar a vida."
immigrants.integration:
  reason:
    - "Imigrantes já fazem parte do país, no trabalho, na escola e na vizinhança, e os costumes deles não tiram os de ninguém. A nossa cultura também se formou com gente que veio de fora."
  empathy:
    - "Muitos imigrantes estudam português à noite, depois de um dia inteiro de trabalho. Cada comentário hostil tira um pouco da coragem de puxar conversa no dia seguinte."
  question:
    - "Se você fosse morar fora, largaria a sua língua, a sua comida e as suas festas? Imigrantes também podem fazer parte de um país sem apagar de onde vieram."
  warning:
    - "A hostilidade empurra os imigrantes para o isolamento e atrasa qualquer aproximação. Quem quer boa convivência só tem a perder com esse discurso."
immigrants.inferiority:
  reason:
    - "Capacidade não depende do país de nascimento, e há imigrantes com todo tipo de formação e experiência. Com ou sem diploma, todos merecem o mesmo respeito."
  empathy:
    - "Muitos imigrantes tinham uma profissão e um nome respeitado antes de recomeçar do zero. Dói ser subestimado por ainda procurar as palavras em outra língua."
  question:
    - "Como você se sairia recomeçando em outro idioma, sem conhecer ninguém? Imigrantes fazem isso todo dia, e medir o valor deles pela origem é xenofobia."
  warning:
    - "Rebaixar imigrantes serve de desculpa para pagar menos e tratar pior. Pregar que uma origem vale menos do que outra pode ser crime."
immigrants.rescue:
  reason:
    - "Socorrer quem corre perigo no mar é uma obrigação do direito internacional, e vale também para migrantes. Em terra ou na água, primeiro se salva a vida e depois se veem os papéis."
  empathy:
    - "Para um migrante à deriva ou sem abrigo, quem estende a mão pode ser a última chance. Muitas famílias só voltaram a se abraçar porque alguém ajudou."
  question:
    - "Diante de um migrante em perigo, você pediria os documentos antes de ajudar? Prestar socorro é o mínimo que um ser humano deve a outro."
  warning:
    - "Atacar quem ajuda migrantes intimida voluntários e atrasa o socorro. As pessoas continuam fugindo, só que com menos chance de chegar vivas."
immigrants.belonging:
  reason:
    - "Cidadania se define pela lei, e não pelo sobrenome ou pela aparência. Imigrantes naturalizados e seus filhos fazem parte do país como qualquer outra família."
  empathy:
    - "Filhos de imigrantes crescem aqui, aprendem as mesmas canções e sonham em português. Ouvir que nunca serão daqui é ficar sem lugar no mundo."
  question:
    - "Quantas gerações é preciso recuar na sua família até encontrar alguém que veio de fora? Os imigrantes de hoje têm o mesmo direito de criar raízes."
  warning:
    - "Dividir cidadãos entre verdadeiros e de segunda classe abre a porta à discriminação. Os filhos de imigrantes pagam por isso na escola e na busca de emprego."
gay_people.general:
  reason:
    - "Diminuir alguém por ser gay, lésbica ou bissexual é homofobia. A orientação sexual não diz nada sobre caráter e não prejudica a vida de ninguém."
    - "Gays e lésbicas têm o mesmo direito que todos de viver e amar em paz. A homofobia condena pessoas por algo que não escolheram e que não faz mal a ninguém."
  empathy:
    - "Algum adolescente gay pode estar lendo isto enquanto junta coragem para falar com a família. Ele merece saber que não há nada de errado com ele."
  question:
    - "Em que a vida de uma pessoa gay ou lésbica atrapalha a sua? Hostilizar alguém por quem ama é homofobia, e ninguém tem de conviver com isso."
  warning:
    - "A homofobia dos comentários é a mesma que põe jovens gays e lésbicas para fora de casa. Incitar discriminação por orientação sexual pode ser crime."
gay_people.insult:
  reason:
    - "Usar a orientação sexual para ofender é homofobia, seja qual for o motivo da discussão. Gays e lésbicas merecem o mesmo respeito que você, e dá para discordar sem humilhá-los."
  empathy:
    - "Muitos gays e lésbicas ouviram insultos assim antes mesmo de entender quem eram. Mesmo dirigida a outra pessoa, a ofensa acerta cada um que lê."
  question:
    - "Por que ser gay seria motivo para rebaixar alguém? Dá para discordar de qualquer pessoa sem recorrer à homofobia."
  warning:
    - "Ofensas homofóbicas podem ser crime, e no Brasil são equiparadas à injúria racial. Chamar de força de expressão não desfaz o ataque a gays e lésbicas."
gay_people.dehumanisation:
  reason:
    - "Gays e lésbicas são pessoas, com a mesma dignidade de qualquer outra. Ninguém se torna menos humano por causa de quem ama."
  empathy:
    - "Cada gay e cada lésbica de quem se fala assim tem família e amigos que os amam. Há mães lendo isto com o coração apertado pelos filhos."
  question:
    - "Você manteria essas palavras se soubesse que alguém que você ama é gay? Gays e lésbicas são gente como você, e falar deles assim é inaceitável."
  warning:
    - "Negar a humanidade de gays e lésbicas dá a agressores a desculpa que eles procuram. Foi com essa lógica que os nazistas mandaram homossexuais para os campos."
gay_people.mockery:
  reason:
    - "Fazer de gays e lésbicas motivo de riso é homofobia, mesmo em tom de brincadeira. A piada repete o desprezo de sempre e ainda exige que ninguém reclame."
  empathy:
    - "Muitos meninos gays aprendem a vigiar a voz e os gestos para não virar piada. Passam anos se escondendo por causa de risadas que os outros nem lembram."
  question:
    - "Qual é exatamente a graça de alguém ser gay? Se a explicação constrange, é porque a piada não passava de homofobia."
  warning:
    - "O deboche contra gays e lésbicas vira perseguição diária nas escolas. E pode estar ferindo um amigo ou parente seu que ainda não teve coragem de se abrir."
gay_people.exclusion:
  reason:
    - "Gays e lésbicas são cidadãos, com direito aos mesmos espaços e às mesmas oportunidades. O desconforto de alguém não é razão para tirar direitos de outra pessoa."
  empathy:
    - "Muitos gays e lésbicas já foram rejeitados dentro da própria casa. Ler que também não cabem no resto do mundo aprofunda essa ferida."
  question:
    - "Que direito seu você entregaria só porque incomoda um desconhecido? Gays e lésbicas também não têm de abrir mão de nenhum."
  warning:
    - "Barrar ou demitir alguém por ser gay ou lésbica é ilegal. Pregar essa exclusão incentiva a discriminação e pode ser crime."
gay_people.violence:
  reason:
    - "Nada justifica desejar, ameaçar ou aplaudir violência contra gays e lésbicas. Nenhuma crença ou opinião dá a alguém o direito de ferir outra pessoa."
  empathy:
    - "Nenhum casal de gays ou de lésbicas deveria ter medo de apanhar por andar de mãos dadas. Essa violência é inaceitável, e palavras assim fazem o medo crescer."
  question:
    - "Desde quando alguém merece ser agredido por causa de quem ama? Apoiar a violência contra gays e lésbicas é indefensável, mesmo da boca para fora."
  warning:
    - "Incitar violência contra gays e lésbicas é inaceitável e pode ser crime. Pessoas morrem por homofobia, e os agressores se sentem apoiados por quem fala assim."
gay_people.illness:
  reason:
    - "A homossexualidade é uma variação normal da sexualidade humana, como reconhece a Organização Mundial da Saúde. O que faz mal a gays e lésbicas é a rejeição."
  empathy:
    - "Muitos gays e lésbicas perderam anos tentando mudar para agradar aos outros. Saíram machucados, quando só precisavam ouvir que estavam bem como eram."
  question:
    - "Algum tratamento faria você mudar de orientação sexual? Com gays e lésbicas é igual, e não há nada neles para consertar."
  warning:
    - "Essa ideia empurra jovens gays para falsas terapias que causam depressão e trauma. No Brasil, psicólogos são proibidos de oferecê-las."
gay_people.unnatural:
  reason:
    - "A homossexualidade faz parte da diversidade humana e é conhecida desde a Antiguidade. O amor entre dois homens ou duas mulheres não faz mal a ninguém, e condená-lo é homofobia."
  empathy:
    - "Há casais gays que dividem a vida há décadas e cuidam um do outro na velhice. É cruel ver tanto carinho tratado como motivo de vergonha."
  question:
    - "Que mal fazem dois adultos que se amam e se respeitam? Gays e lésbicas não têm de se justificar só porque a vida deles incomoda alguém."
  warning:
    - "Foi com esse julgamento moral que se prenderam e internaram gays e lésbicas. Repeti-lo ainda leva famílias a rejeitar os próprios filhos."
gay_people.religion:
  reason:
    - "A fé de cada um é livre, mas não autoriza humilhar gays e lésbicas nem limitar os seus direitos. Muitos deles também creem, e há comunidades religiosas que os acolhem."
  empathy:
    - "Muitos jovens gays passam noites rezando, com medo de perder Deus e a família de uma só vez. Palavras assim aumentam o desespero de quem precisava de acolhimento."
  question:
    - "Onde fica o amor ao próximo quando o próximo é gay? É possível viver a própria fé sem condenar a vida de ninguém."
  warning:
    - "Usar a religião contra gays e lésbicas separa pais de filhos e deixa jovens sem casa. A liberdade de crença protege a fé, mas não a incitação ao ódio."
gay_people.sexual_danger:
  reason:
    - "Orientação sexual não tem relação com abuso, que é crime de quem o comete. Jogar essa suspeita sobre gays e lésbicas é uma calúnia antiga e não protege criança nenhuma."
  empathy:
    - "Há tios e professores gays que têm medo até de consolar uma criança por causa dessa suspeita. É um peso terrível para quem nunca fez mal a ninguém."
  question:
    - "Como vigiar gays e lésbicas protegeria uma criança, se o abuso costuma vir de alguém de confiança da família? Proteção se faz com escuta e informação, sem caluniar ninguém."
  warning:
    - "Associar gays a abuso expõe inocentes a agressões e pode ser crime. Também distrai as famílias dos sinais que realmente indicam perigo."
gay_people.conspiracy:
  reason:
    - "Ninguém muda de orientação sexual por causa de uma aula ou de uma novela. Gays e lésbicas aparecem nesses lugares porque existem, e o que pedem é respeito."
  empathy:
    - "Muitos gays e lésbicas cresceram sem ver ninguém parecido com eles e achando que estavam sozinhos. Para um jovem assim, ser reconhecido é um alívio enorme."
  question:
    - "Se histórias de amor mudassem a orientação de alguém, como haveria gays depois de tantos filmes com casais héteros? Visibilidade só ensina a conviver."
  warning:
    - "Tratar o respeito a gays e lésbicas como complô intimida professores e cala as escolas. Quem fica desprotegido é o aluno que sofre perseguição."
gay_people.family:
  reason:
    - "Casais de gays e de lésbicas formam famílias como as outras, com direito a casar e adotar. O que faz uma criança crescer bem é cuidado, afeto e estabilidade."
  empathy:
    - "Crianças com dois pais ou duas mães também leem o que dizem da sua família. É das pessoas que as põem para dormir e cuidam delas quando adoecem que se está falando."
  question:
    - "O que a sua família perde quando um casal gay forma a dele? Nada, e as duas merecem a mesma proteção e o mesmo respeito."
  warning:
    - "Atacar famílias de gays e lésbicas atinge primeiro os filhos delas. O que os adultos escrevem aqui, os colegas repetem no recreio."
gay_people.disease:
  reason:
    - "Infecções não escolhem orientação sexual, e prevenção vale para todo mundo. Saber que alguém é gay não diz nada sobre a saúde ou a vida íntima dessa pessoa."
  empathy:
    - "Uma geração de homens gays enterrou amigos enquanto era apontada como culpada. Repetir esse estigma fere quem sobreviveu e quem ainda sente a falta deles."
  question:
    - "Se a preocupação é a saúde, por que atacar gays em vez de defender testes e prevenção para todos? Preconceito nunca evitou uma única infecção."
  warning:
    - "Ligar doenças aos gays afasta as pessoas dos exames e dá aos demais uma falsa segurança. Esse estigma já custou muitas vidas."
gay_people.victimhood:
  reason:
    - "Gays e lésbicas pedem o que os outros já têm: andar de mãos dadas e viver sem medo. O Orgulho existe porque isso ainda custa empregos, famílias e vidas."
  empathy:
    - "Para muitos gays e lésbicas, mostrar quem são veio depois de anos de silêncio. Pedir que voltem a se esconder é pedir que voltem a sofrer sozinhos."
  question:
    - "Por que um gesto comum em qualquer casal vira exagero quando o casal é gay? Poder viver às claras é apenas igualdade."
  warning:
    - "Fazer pouco caso do que gays e lésbicas enfrentam desencoraja vítimas de procurar ajuda. O preconceito continua, só que sem testemunhas."
trans_people.general:
  reason:
    - "Atacar alguém por ser trans é transfobia. A identidade de uma pessoa não tira nada de ninguém, e respeito não depende de entender tudo sobre a vida dela."
    - "Pessoas trans e travestis têm o mesmo direito que todos de estudar, trabalhar e viver em paz. Julgá-las só por existirem é transfobia, porque ignora tudo o que são e fazem."
  empathy:
    - "Muitas pessoas trans já saem de casa calculando onde vão ser humilhadas. Elas mereciam ao menos poder abrir o celular sem encontrar mais hostilidade."
  question:
    - "O que você perde quando uma pessoa trans vive em paz? Nada, enquanto a transfobia tira dela a família, o emprego e a segurança."
  warning:
    - "A transfobia das redes alimenta a violência que pessoas trans enfrentam na rua. Incitar discriminação por identidade de gênero pode ser crime."
trans_people.insult:
  reason:
    - "Ser trans ou travesti não é motivo de vergonha nem de ofensa. Insultar alguém pela identidade é transfobia e não responde a argumento nenhum."
  empathy:
    - "Uma pessoa trans pode já ter ouvido ofensas hoje na rua, no trabalho e em casa. Esta vem se somar a todas, e ninguém deveria ter de aguentar tanto."
  question:
    - "O que as pessoas trans fizeram a você para receber tanto desprezo? Existir não é provocação, e elas merecem respeito como qualquer um."
  warning:
    - "Ofender alguém por ser trans pode ser crime e fere as regras das redes. Um comentário público continua falando pelo autor muito depois da discussão."
trans_people.dehumanisation:
  reason:
    - "Pessoas trans são gente, com nome, história e a mesma dignidade que você. Nenhuma opinião sobre gênero dá o direito de tratar alguém como menos que humano."
  empathy:
    - "Há pais e mães de pessoas trans lendo isto sobre os filhos que viram crescer. Imagine ver quem você mais ama ser descrito dessa forma."
  question:
    - "Você conseguiria dizer isso a uma pessoa trans depois de meia hora de conversa com ela? De perto fica óbvio o que nunca deveria ser negado: ela é gente como você."
  warning:
    - "Desumanizar pessoas trans e travestis faz a crueldade contra elas parecer normal. Muitas já foram mortas por quem aprendeu a enxergá-las assim."
trans_people.mockery:
  reason:
    - "Ridicularizar pessoas trans é transfobia, mesmo quando vem em forma de piada. O nome, o corpo e a identidade de alguém não são diversão pública."
  empathy:
    - "Muitas pessoas trans levaram anos para ter coragem de sair à rua como são. Uma onda de risadas pode bastar para que voltem a se trancar em casa."
  question:
    - "Qual é a graça de ver uma pessoa trans tentando viver a própria vida? Rir de quem já é alvo todo dia é só engrossar a humilhação."
  warning:
    - "O deboche constante expulsa pessoas trans da escola e do trabalho. Quem entra na brincadeira participa disso, mesmo sem ver o resultado."
trans_people.exclusion:
  reason:
    - "Pessoas trans são cidadãs e têm direito à escola, ao trabalho e aos espaços públicos. Direitos não desaparecem porque a presença de alguém incomoda."
  empathy:
    - "Muitas pessoas trans perderam a casa e a escola ainda na adolescência. Cada nova porta fechada encolhe um mundo que para elas já é apertado."
  question:
    - "Se as pessoas trans forem afastadas de cada espaço, onde é que elas vão viver? Elas fazem parte da sociedade e têm o mesmo direito de estar nela."
  warning:
    - "Excluir pessoas trans as empurra para a pobreza e para a violência. Negar emprego ou atendimento por identidade de gênero é ilegal."
trans_people.violence:
  reason:
    - "Nenhuma discordância justifica desejar, incentivar ou festejar violência contra pessoas trans. Elas têm o mesmo direito que todos de chegar vivas em casa."
  empathy:
    - "Nenhuma pessoa trans ou travesti merece viver com medo da violência. Muitas já perderam amigas assassinadas, e apoiar essa brutalidade é pisar no luto delas."
  question:
    - "Desde quando ser trans é motivo para alguém sofrer violência? Nunca foi, e desejar ou aplaudir essa violência é inaceitável."
  warning:
    - "Ameaçar pessoas trans ou incitar agressões é inaceitável e pode ser crime. Com tantos assassinatos por transfobia, nenhuma frase dessas é inofensiva."
trans_people.illness:
  reason:
    - "Ser trans faz parte da diversidade humana, e a Organização Mundial da Saúde já retirou isso da lista de transtornos mentais. O que pesa na saúde dessas pessoas é a rejeição."
  empathy:
    - "Pessoas trans costumam refletir durante anos antes de contar quem são. Dói ver todo esse percurso descartado por um desconhecido em uma linha."
  question:
    - "Com base em que você dá diagnóstico a pessoas trans que nunca viu? Elas conhecem a própria vida melhor do que qualquer comentarista."
  warning:
    - "Esse rótulo já serviu para internar pessoas trans e submetê-las a falsas curas. Hoje ele ainda afasta famílias e faz muita gente evitar o médico."
trans_people.identity:
  reason:
    - "Pessoas trans sabem quem são e têm direito ao próprio nome e ao próprio gênero, inclusive nos documentos. Tratar alguém como se apresenta é respeito básico e não custa nada."
  empathy:
    - "Ser chamada pelo próprio nome pode ter custado a uma pessoa trans anos de luta. Ver a sua identidade negada em público por um desconhecido machuca muito."
  question:
    - "Por que um desconhecido saberia mais sobre uma pessoa trans do que ela mesma? A identidade de alguém não vai a votação nos comentários."
  warning:
    - "Negar de propósito a identidade de uma pessoa trans é humilhá-la e convida outros a fazer o mesmo. No Brasil, isso já rendeu condenações por danos morais."
trans_people.children:
  reason:
    - "Conviver com pessoas trans não muda a identidade de criança nenhuma, só ensina respeito. O que ameaça a infância é a violência, o abandono e a humilhação."
  empathy:
    - "Pessoas trans também foram crianças, muitas vezes assustadas e sem ninguém com quem falar. O que desejam é que nenhuma outra cresça com esse medo."
  question:
    - "A sua preocupação com as crianças inclui as que apanham por serem diferentes? Hostilizar pessoas trans não protege nenhuma delas."
  warning:
    - "Espalhar pânico sobre pessoas trans e infância provoca ameaças a famílias e professores. Os mais atingidos são os jovens que já sofrem perseguição na escola."
trans_people.sexual_danger:
  reason:
    - "Pessoas trans usam banheiros e vestiários pelo mesmo motivo que todo mundo. Quem responde por assédio é quem o comete, e pôr todas elas sob suspeita não protege ninguém."
  empathy:
    - "Há pessoas trans que passam o dia sem beber água para não precisar de um banheiro público. É esse o tamanho do medo que a suspeita provoca."
  question:
    - "Quem fica mais protegido quando pessoas trans que nada fizeram são tratadas como suspeitas? Ninguém, porque segurança se faz responsabilizando quem assedia."
  warning:
    - "Essa suspeita já levou à agressão de pessoas trans e de mulheres que apenas fugiam do padrão. Vigiar a aparência alheia deixa todas menos seguras."
trans_people.conspiracy:
  reason:
    - "Pessoas trans existem em muitas culturas desde muito antes da internet. Se hoje aparecem mais, é porque menos gente aceita passar a vida escondida."
  empathy:
    - "Há pessoas trans idosas que esperaram a vida inteira para dizer quem eram. Ver essa história reduzida a uma invenção recente apaga tudo o que enfrentaram."
  question:
    - "Quem arriscaria a família, o emprego e a segurança só por influência dos outros? Pessoas trans enfrentam tudo isso para viver como são, e merecem respeito."
  warning:
    - "Ver uma conspiração por trás das pessoas trans transforma vizinhos em inimigos. É assim que se prepara a opinião pública para tirar direitos de gente real."
trans_people.sport:
  reason:
    - "Atletas trans competem segundo regras definidas pelas federações de cada modalidade. Dá para discutir os critérios sem atacar a honestidade nem a identidade de ninguém."
  empathy:
    - "Pessoas trans procuram o esporte pela saúde, pelos amigos e pelo gosto de jogar. Muitas desistem até do treino do bairro para não virar alvo."
  question:
    - "Se a questão são as regras, por que o ataque vai para as pessoas trans? Regulamento se debate com evidências, e atleta se trata com respeito."
  warning:
    - "As campanhas contra atletas trans viram assédio a elas e a qualquer mulher julgada pela aparência. O esporte fica mais hostil para todas as meninas."
trans_people.unnatural:
  reason:
    - "Pessoas trans fazem parte da diversidade humana, em muitas épocas e culturas. O corpo e a vida de cada uma só dizem respeito a ela, e tratá-los com repulsa é transfobia."
  empathy:
    - "Muitas pessoas trans levaram anos para se olhar no espelho com tranquilidade. É cruel que estranhos tratem essa conquista com repulsa."
  question:
    - "Por que o corpo de uma pessoa trans precisaria da sua aprovação? Estranhar algo não dá a ninguém o direito de humilhar."
  warning:
    - "Falar de pessoas trans com repulsa legitima os maus-tratos que elas sofrem até em hospitais. Incitar esse desprezo pode ser crime."
disabled_people.general:
  reason:
    - "Diminuir alguém por causa de uma deficiência é capacitismo. O valor de uma pessoa não depende de como ela anda, ouve, enxerga ou aprende."
    - "Pessoas com deficiência têm os mesmos direitos que você e merecem o mesmo respeito. Tratá-las com desprezo é capacitismo, e só acrescenta barreiras às que já existem."
  empathy:
    - "Pessoas com deficiência já enfrentam obstáculos demais fora da internet. Elas merecem participar de uma conversa sem encontrar desprezo também aqui."
  question:
    - "Se amanhã você passasse a ter uma deficiência, mereceria menos respeito? A dignidade seria a mesma, e negá-la a quem já tem uma é capacitismo."
  warning:
    - "O capacitismo afasta pessoas com deficiência da escola, do trabalho e da vida social. Praticar ou incitar essa discriminação pode ser crime, inclusive nas redes."
disabled_people.insult:
  reason:
    - "Insultar alguém por ter uma deficiência é capacitismo, e não prova nada. Cada corpo e cada mente funcionam de um jeito, e todas as pessoas merecem respeito."
  empathy:
    - "Muitas pessoas com deficiência escutam ofensas assim desde o pátio da escola. Ninguém se acostuma com isso, e encontrá-las também aqui machuca de novo."
  question:
    - "O que se ganha ofendendo alguém por ter uma deficiência? Humilhar não dá razão a ninguém, e esse desprezo tem nome: capacitismo."
  warning:
    - "Insultar alguém por causa de uma deficiência pode ser crime. É também o tipo de frase que ninguém gostaria de ver lida em voz alta no trabalho."
disabled_people.dehumanisation:
  reason:
    - "Pessoas com deficiência são pessoas por inteiro, com vontades, afetos e direitos. Nenhum diagnóstico reduz a humanidade de alguém."
  empathy:
    - "Muita gente com deficiência já ouviu falarem dela como se nem estivesse presente. Ler que sequer é vista como pessoa machuca ainda mais fundo."
  question:
    - "Que habilidade alguém precisaria ter para contar como gente? Nenhuma, e pessoas com deficiência não têm de passar em teste de humanidade."
  warning:
    - "Foi deixando de ver pessoas com deficiência como gente que se aceitou trancá-las em instituições desumanas. Essa linguagem continua abrindo caminho para maus-tratos."
disabled_people.mockery:
  reason:
    - "Rir de uma deficiência é transformar o corpo ou o jeito de alguém em espetáculo. Isso é capacitismo, e o tom de piada não diminui a humilhação."
  empathy:
    - "Há crianças com deficiência que pedem para faltar à escola por causa de risadas assim. Elas só queriam brincar sem ser a piada da turma."
  question:
    - "Você faria essa graça diante de uma pessoa com deficiência e da família dela? Se ali seria cruel, aqui também é."
  warning:
    - "O deboche contra pessoas com deficiência se espalha rápido e persegue os alvos por anos. Alegar humor não afasta a responsabilidade por discriminar."
disabled_people.exclusion:
  reason:
    - "Pessoas com deficiência têm direito a estar na escola, no trabalho e em qualquer espaço público. Quando um lugar não as recebe, é o lugar que precisa mudar."
  empathy:
    - "Por gerações, pessoas com deficiência foram mantidas escondidas em casa ou em instituições. Ouvir que deveriam ficar de fora traz de volta essa solidão."
  question:
    - "Você aceitaria ser afastado da vida em comum depois de um acidente? Pessoas com deficiência também não têm de aceitar, porque o espaço é de todos."
  warning:
    - "Recusar matrícula, emprego ou atendimento por causa de uma deficiência é ilegal. Defender essa exclusão encoraja quem já procura desculpa para praticá-la."
disabled_people.violence:
  reason:
    - "Nada justifica desejar, defender ou aplaudir violência contra pessoas com deficiência. A vida e a integridade delas valem tanto quanto as de qualquer um."
  empathy:
    - "Nenhuma pessoa com deficiência deveria ver a violência contra ela ser desejada ou aplaudida. Muitas já sofreram agressões, e mensagens assim tiram a coragem de pedir socorro."
  question:
    - "Como uma deficiência poderia tornar aceitável machucar alguém? Não torna, e essa violência merece repúdio sem nenhuma ressalva."
  warning:
    - "Incitar violência contra pessoas com deficiência é indefensável e pode ser crime. Quem já as maltrata às escondidas lê isso como aprovação."
disabled_people.burden:
  reason:
    - "Pessoas com deficiência são cidadãs, e direitos não se medem em custo. Todo mundo precisa de apoio em alguma fase da vida, e é para isso que existe uma sociedade."
  empathy:
    - "Muitas pessoas com deficiência deixam de pedir a ajuda de que precisam por medo de incomodar. Comentários assim alimentam uma culpa que nunca deveria ser delas."
  question:
    - "Você gostaria que fizessem essa conta no dia em que precisasse de cuidados? A vida de uma pessoa com deficiência não tem de dar lucro para ser respeitada."
  warning:
    - "Reduzir pessoas com deficiência a números foi o argumento da propaganda eugenista. Hoje esse discurso ajuda a cortar apoios de que vidas dependem."
disabled_people.dishonesty:
  reason:
    - "Muitas deficiências não são visíveis, e outras variam de um dia para o outro. Os benefícios passam por avaliação profissional, que um olhar de fora não substitui."
  empathy:
    - "Pessoas com deficiência passam a vida apresentando laudos para provar o que sentem. Ser julgadas também por desconhecidos faz muitas temerem até ser vistas num dia bom."
  question:
    - "Como você avalia a condição de alguém sem conhecer o seu histórico médico? Pessoas com deficiência não devem provas a quem passa."
  warning:
    - "Essa desconfiança faz pessoas com deficiência serem hostilizadas em filas e estacionamentos. Muitas acabam abrindo mão de direitos para evitar o constrangimento."
disabled_people.children:
  reason:
    - "Crianças com deficiência têm o mesmo direito de aprender ao lado das outras. Se falta apoio em sala, a solução é dar recursos à escola, e a turma toda ganha com isso."
  empathy:
    - "Uma criança com deficiência percebe quando não a querem na turma. Ela também arruma a mochila esperando ter amigos e ser convidada para as festas."
  question:
    - "Por que cobrar de uma criança com deficiência o apoio que a escola deveria oferecer? Ela é aluna como as outras, e a sala também é dela."
  warning:
    - "Esse discurso pressiona escolas a rejeitar alunos com deficiência, o que é ilegal. E ensina às outras crianças que se pode descartar um colega."
disabled_people.worth:
  reason:
    - "Pessoas com deficiência amam, riem, fazem planos e têm o mesmo direito de existir. Ninguém de fora pode decidir quanto vale a vida de outra pessoa."
  empathy:
    - "Pessoas com deficiência não deveriam ter de ler que alguém põe em dúvida o valor da vida delas. Cada uma tem planos, afetos e gente que a ama."
  question:
    - "Você já perguntou a pessoas com deficiência o que elas acham da própria vida? Essa avaliação cabe a elas, e o direito de existir não está em debate."
  warning:
    - "A ideia de que certas vidas valem menos levou os nazistas a assassinar pessoas com deficiência em massa. Ainda hoje ela serve de desculpa para negar cuidados."
disabled_people.inferiority:
  reason:
    - "Pessoas com deficiência estudam, trabalham, namoram e tomam decisões, cada uma do seu jeito. Precisar de apoio não diminui a voz nem o valor de ninguém."
  empathy:
    - "É desgastante ver os outros decidirem o que você consegue fazer antes de perguntar. Muitas pessoas com deficiência sofrem mais com isso do que com a própria condição."
  question:
    - "Como você sabe do que uma pessoa com deficiência é capaz sem conhecê-la? Dar o veredito antes da oportunidade é capacitismo."
  warning:
    - "Subestimar pessoas com deficiência custa a elas empregos e o direito de decidir a própria vida. Cada repetição desse preconceito fecha mais uma porta."
disabled_people.victimhood:
  reason:
    - "Acessibilidade e apoio permitem às pessoas com deficiência fazer o que as outras já fazem sem pensar. Uma rampa só leva à mesma porta por onde todos entram."
  empathy:
    - "Para muita gente com deficiência, sair de casa exige planejar cada trajeto e cada degrau. Ouvir que o pouco apoio que existe é demais desanima qualquer um."
  question:
    - "Desde quando é vantagem poder entrar num prédio ou fazer uma prova em igualdade de condições? Pessoas com deficiência pedem apenas o que os outros já têm."
  warning:
    - "Tratar acessibilidade como favor incentiva o descumprimento da lei. Na prática, pessoas com deficiência perdem aulas, consultas e dias de trabalho."
disabled_people.slur_as_insult:
  reason:
    - "Usar deficiência como ofensa rebaixa pessoas que nada têm a ver com a discussão. Dá para criticar qualquer um pelo que disse ou fez, sem capacitismo."
  empathy:
    - "O insulto mira uma pessoa, mas acerta todas as que têm deficiência e estão lendo. Elas veem a própria condição usada como a pior coisa a dizer de alguém."
  question:
    - "Qual é a sua crítica, sem usar deficiência como ofensa? Se ela é boa, fica de pé sem humilhar quem nem entrou na conversa."
  warning:
    - "Usar deficiência como insulto ensina a humilhar quem tem uma, a começar pelas crianças na escola. E a sua crítica se perde, porque o que fica à vista é o preconceito."
women.general:
  reason:
    - "Diminuir alguém por ser mulher é machismo. As mulheres são metade da humanidade, e o gênero não diz nada sobre o caráter ou a competência de nenhuma delas."
    - "Mulheres merecem ser ouvidas e julgadas pelo que dizem e fazem, como qualquer pessoa. O machismo pula essa parte e ataca quem elas são, por isso nunca serve de argumento."
  empathy:
    - "Muitas mulheres pensam duas vezes antes de falar em público por causa de comentários assim. E há meninas lendo, aprendendo que tratamento esperar do mundo."
  question:
    - "Você falaria nesses termos se o assunto fosse um homem? Quando a régua muda só para as mulheres, o nome disso é machismo."
  warning:
    - "O desprezo pelas mulheres nas redes encoraja quem as maltrata fora delas. E fica visível para colegas, clientes e familiares de quem o escreve."
women.insult:
  reason:
    - "Ofender mulheres não é argumento, é misoginia. Nenhuma discordância ou decepção pessoal dá o direito de tratá-las com desprezo."
  empathy:
    - "Há mulheres que leem aqui as mesmas palavras que escutam de um agressor em casa. Para elas, nada disso soa como simples desabafo."
  question:
    - "O que sobra do seu comentário sem a ofensa às mulheres? Se existe um argumento, ele pode ser dito com respeito."
  warning:
    - "Insultos misóginos ferem as regras das redes, e ofender a honra de uma mulher pode render processo. A irritação passa, mas o registro fica."
women.dehumanisation:
  reason:
    - "Mulheres são pessoas, com vontade própria e a mesma dignidade que qualquer homem. Falar delas como se fossem menos do que isso é misoginia."
  empathy:
    - "Uma menina que lê isto descobre que há quem não a veja nem como gente. Nenhuma mulher deveria crescer tendo de se defender dessa ideia."
  question:
    - "Você aceitaria que falassem assim de uma mulher que você ama? Todas são pessoas com a mesma dignidade que você, e essa linguagem é inaceitável."
  warning:
    - "A violência contra as mulheres muitas vezes começa por palavras que lhes tiram a humanidade. Repeti-las em público faz os agressores se sentirem apoiados."
women.mockery:
  reason:
    - "Deboche que rebaixa mulheres é machismo, por mais que venha com risada. A piada repete o velho preconceito e ainda cobra delas que achem graça."
  empathy:
    - "Mulheres escutam gracinhas assim na reunião, no trânsito e no almoço de família. Para quem faz é só uma piada, para elas é o mesmo desrespeito todos os dias."
  question:
    - "Qual é a graça de rebaixar as mulheres? Dá para fazer rir sem humilhar ninguém, e machismo em forma de piada continua sendo machismo."
  warning:
    - "Ridicularizar mulheres cria o ambiente em que o assédio passa por brincadeira. No trabalho, esse mesmo tipo de humor já custou o emprego de muita gente."
women.exclusion:
  reason:
    - "Mulheres têm os mesmos direitos que os homens, e isso está na Constituição. Votar, trabalhar, opinar e ocupar qualquer espaço não depende da licença de ninguém."
  empathy:
    - "Ainda vivem mulheres que precisaram de autorização do marido para trabalhar. As netas delas não deveriam ter de defender tudo isso outra vez."
  question:
    - "Que direito você aceitaria perder só por causa do seu gênero? As mulheres também não aceitam perder nenhum, e têm toda a razão."
  warning:
    - "Barrar mulheres no emprego ou na política por serem mulheres é ilegal. Pregar essa exclusão dá força a quem já tenta calá-las."
women.violence:
  reason:
    - "Nada justifica ameaçar, desejar ou aplaudir violência contra uma mulher. Nenhuma atitude, opinião ou escolha dela torna uma agressão aceitável."
  empathy:
    - "Ninguém deveria apoiar uma violência que tantas mulheres sofrem de verdade. Entre as que leem isto, há quem tenha sobrevivido a uma agressão e quem viva ameaçada agora."
  question:
    - "Você diria isso à mãe de uma vítima de feminicídio? Violência contra mulheres destrói famílias todos os dias e não tem desculpa."
  warning:
    - "Ameaçar uma mulher ou incitar violência contra ela é inaceitável e pode ser crime. Agressores leem essas frases como sinal de que têm apoio."
women.inferiority:
  reason:
    - "Inteligência e competência não dependem de gênero. As mulheres provam isso em todas as áreas, inclusive naquelas em que foram proibidas de entrar por séculos."
  empathy:
    - "Muitas mulheres têm de provar todo dia a competência que nos colegas ninguém questiona. Comentários assim fazem meninas duvidarem de si antes de tentar."
  question:
    - "Quando um homem erra, você conclui alguma coisa sobre todos os homens? As mulheres também têm o direito de ser avaliadas uma a uma."
  warning:
    - "Esse preconceito tira das mulheres vagas, promoções e salário. Publicá-lo também põe em dúvida a capacidade do autor de trabalhar com elas de forma justa."
women.family:
  reason:
    - "Cada mulher decide o que fazer da própria vida e não deve obediência a homem nenhum. Cuidar da casa e dos filhos é tarefa de qualquer adulto, seja qual for o gênero."
  empathy:
    - "Muitas mulheres enterraram estudos e sonhos porque alguém decidiu por elas. Ler essa cobrança hoje dói nelas e pesa sobre as filhas."
  question:
    - "Você aceitaria que escolhessem o seu destino no dia em que nasceu? As mulheres também querem decidir o delas, e não devem obediência a ninguém."
  warning:
    - "A ideia de que a mulher deve se submeter está por trás de muitos relacionamentos abusivos. Sem renda e sem voz, fica muito mais difícil escapar deles."
women.victim_blaming:
  reason:
    - "A culpa pela violência é sempre de quem a comete, nunca da mulher que a sofre. Nada do que ela vestiu, disse ou fez transfere essa responsabilidade."
  empathy:
    - "Muitas mulheres nunca contam o que sofreram por medo de ouvir exatamente isso. Alguma delas pode ser próxima de você e estar lendo agora."
  question:
    - "Por que examinar a conduta da mulher em vez da de quem a agrediu? Foi o agressor que escolheu a violência, e é ele quem deve explicações."
  warning:
    - "Culpar a vítima faz outras mulheres desistirem de pedir ajuda. Os agressores contam com esse silêncio para continuar."
women.dishonesty:
  reason:
    - "Honestidade não tem gênero, e a palavra de uma mulher vale tanto quanto a de um homem. Relatos se apuram com provas, caso a caso, sem descartar ninguém de antemão."
  empathy:
    - "Muitas mulheres passam anos caladas por medo de que ninguém acredite nelas. Cada comentário assim confirma esse medo e adia um pedido de ajuda."
  question:
    - "Se uma mulher que você ama contasse algo grave, a sua primeira reação seria duvidar? Todas as outras merecem ser ouvidas com a mesma seriedade."
  warning:
    - "Desacreditar as mulheres por princípio protege quem abusa delas. Muitas vítimas de feminicídio tinham avisado antes e não foram levadas a sério."
women.money:
  reason:
    - "Ver interesse por trás das conquistas ou dos relacionamentos de uma mulher é machismo. Mulheres estudam, trabalham e amam pelos mesmos motivos que qualquer pessoa."
  empathy:
    - "Imagine batalhar anos por uma conquista e vê-la reduzida a uma insinuação. Muitas mulheres passam por isso a cada promoção e a cada relacionamento."
  question:
    - "Por que o sucesso de um homem é mérito e o de uma mulher pede outra explicação? Essa suspeita seletiva é puro machismo."
  warning:
    - "Insinuações assim destroem a reputação de mulheres sem um único fato. Quando atingem uma pessoa determinada, podem acabar em processo por difamação."
women.sexual_shaming:
  reason:
    - "A roupa e a vida íntima de uma mulher dizem respeito só a ela. Nenhuma das duas mede o seu caráter nem diminui o respeito que lhe é devido."
  empathy:
    - "Há meninas que mudam de escola e mulheres que mudam de cidade por causa desse julgamento. A vergonha imposta por estranhos pode durar anos."
  question:
    - "Um homem seria julgado assim pela mesma roupa ou pela mesma vida? A liberdade das mulheres é igual à deles e não precisa de fiscal."
  warning:
    - "Humilhar uma mulher pela vida íntima incentiva o assédio e pode render processo. Campanhas assim já levaram jovens ao desespero."
women.appearance:
  reason:
    - "O corpo e a idade de uma mulher não estão em avaliação pública. Reduzi-la à aparência é machismo e deixa sem resposta tudo o que ela pensa e faz."
  empathy:
    - "Mulheres têm o corpo comentado da infância à velhice, sem nunca terem pedido. Quem lê isto também se compara e aprende a se olhar com mais dureza."
  question:
    - "O que a aparência de uma mulher muda no que ela tem a dizer? Nada, e ela não existe para agradar aos olhos de ninguém."
  warning:
    - "Comentários assim sobre o corpo das mulheres alimentam transtornos alimentares e as afastam da vida pública. Também podem contar como assédio pelas regras das redes."
women.feminism:
  reason:
    - "O feminismo defende que mulheres tenham os mesmos direitos que os homens. Foi essa luta que conquistou o voto feminino e leis contra a violência doméstica, sem tirar direito de ninguém."
  empathy:
    - "Muitas mulheres se tornaram feministas depois de sofrer violência ou de perder alguém para ela. Recebê-las com desprezo é castigá-las por quererem viver em segurança."
  question:
    - "Qual conquista das mulheres você desfaria: votar, estudar ou ter o próprio salário? Todas vieram da luta feminista, e todas são simples igualdade."
  warning:
    - "Pintar feministas como inimigas alimenta grupos que perseguem e ameaçam mulheres. Esse ódio já saiu dos fóruns e terminou em ataques reais."
women.slur_as_insult:
  reason:
    - "Dá para criticar uma mulher pelo que ela diz ou faz sem apelar para ofensa machista. Esse tipo de insulto não aponta erro nenhum, só a ataca por ser mulher."
  empathy:
    - "Há uma mulher de verdade do outro lado dessa ofensa, e a família dela também lê. Todas as outras entendem o recado: basta desagradar para ouvir o mesmo."
  question:
    - "Qual é a sua crítica a ela, tirando o insulto? Discordar de uma mulher é legítimo, humilhá-la com machismo não."
  warning:
    - "Ofender uma mulher em público pode ser crime de injúria, seja ela famosa ou anônima. E o insulto acaba pesando mais na imagem de quem o escreveu."
other.general:
  reason:
    - "Atacar pessoas pelo que elas são é preconceito, e não sustenta opinião nenhuma. Cada um responde pelos próprios atos e todos têm direito ao mesmo respeito."
    - "Dá para discordar com firmeza sem rebaixar ninguém. A hostilidade não mostra quem tem razão, só machuca pessoas e enterra o assunto."
  empathy:
    - "Do outro lado da tela há pessoas de verdade, e palavras assim machucam. Ninguém entra numa rede social para ser tratado com desprezo."
  question:
    - "Como você reagiria se falassem assim de você ou de alguém que ama? O respeito que você esperaria vale para todo mundo."
  warning:
    - "Comentários hostis puxam outros piores e afastam quem queria conversar. Além disso, ficam ligados ao nome de quem os escreveu muito depois de a raiva passar."
other.insult:
  reason:
    - "Ofensa não é argumento e não dá razão a ninguém. Se você tem uma crítica, dá para fazê-la com fatos, sem humilhar as pessoas."
  empathy:
    - "Um insulto leva segundos para ser escrito e pode ecoar por dias em quem o recebe. Nunca se sabe o que essa pessoa já está enfrentando."
  question:
    - "Você usaria essas mesmas palavras numa conversa cara a cara? Aqui também há gente ouvindo, e o respeito continua valendo."
  warning:
    - "Insultar pessoas fere as regras das redes e pode render processo. Um comentário público chega a muito mais gente do que o autor imagina."
other.dehumanisation:
  reason:
    - "Você está falando de seres humanos, e tratá-los como se não fossem é inaceitável. Ninguém perde a dignidade por ser diferente, por pensar de outro jeito ou por desagradar a alguém."
  empathy:
    - "As pessoas de quem você fala têm nome, infância e alguém que as espera em casa. Ser descrito como menos que gente é uma ofensa que não se esquece."
  question:
    - "Você aceitaria que falassem de você ou da sua família como se não fossem gente? Esse limite não se cruza com ninguém, porque depois dele vem a crueldade."
  warning:
    - "As piores perseguições da história começaram com palavras que tiravam a humanidade das vítimas. Repetir essa linguagem acostuma todos a aceitar o passo seguinte."
other.mockery:
  reason:
    - "Ridicularizar as pessoas não prova nada, só humilha. O desprezo machuca do mesmo jeito quando vem em tom de piada."
  empathy:
    - "Quem ri passa para a próxima publicação, mas quem virou piada fica remoendo. É muito solitário ver desconhecidos se divertindo à sua custa."
  question:
    - "Você ainda acharia graça se o alvo fosse alguém da sua família? Brincadeira boa é aquela em que ninguém sai diminuído."
  warning:
    - "Um deboche público vira perseguição coletiva com muita facilidade. Depois que se espalha, nem quem começou consegue parar."
other.exclusion:
  reason:
    - "Ninguém perde os seus direitos nem o seu lugar na sociedade porque incomoda outra pessoa. Querer afastar alguém por ser quem é tem nome: discriminação."
  empathy:
    - "As pessoas que você quer afastar têm casa, amigos e uma vida tão real quanto a sua. Ler que alguém as quer longe é uma rejeição difícil de esquecer."
  question:
    - "Com que direito alguém decide quem pode fazer parte da sociedade? Os direitos só nos protegem quando valem para todo mundo."
  warning:
    - "Pedir que pessoas sejam postas de lado encoraja a discriminação no dia a dia. E a exceção aberta contra uns costuma ser usada depois contra outros."
other.violence:
  reason:
    - "Ameaçar, desejar ou comemorar violência é inaceitável, contra quem quer que seja. Nenhuma raiva ou discordância dá o direito de ferir uma pessoa."
  empathy:
    - "Nada justifica a violência, e ninguém merece ler que lhe desejam mal. Quem recebe palavras assim não tem como saber se elas vão ficar só na tela."
  question:
    - "Se alguém levasse essas palavras a sério, você ficaria em paz com o resultado? Violência não é resposta, contra quem quer que seja."
  warning:
    - "Ameaçar, incitar ou exaltar violência é inaceitável e pode ser crime, também na internet. Basta um leitor disposto para a frase virar tragédia."
other.appearance:
  reason:
    - "Peso e aparência não dizem nada sobre o caráter ou as ideias de alguém. Atacar o corpo de uma pessoa não é crítica, é só humilhação."
  empathy:
    - "Muita gente evita fotos, praia e até o médico por causa de comentários assim. Eles ferem o alvo e todos os que se reconhecem naquele corpo."
  question:
    - "Em que a aparência de alguém muda o assunto em discussão? Em nada, e ninguém precisa agradar aos seus olhos para ser respeitado."
  warning:
    - "Humilhar alguém pelo corpo pode agravar depressão e transtornos alimentares. Nunca melhorou a saúde de ninguém, e as redes tratam isso como assédio."
other.nationality:
  reason:
    - "Condenar um povo inteiro pela nacionalidade ou pela etnia é preconceito. Ninguém escolhe onde nasce, e cada pessoa responde apenas pelo que faz."
  empathy:
    - "Quem tem essa origem lê isto pensando nos pais, nos avós e no lugar onde cresceu. Dói ver tudo o que se ama reduzido a uma ofensa."
  question:
    - "Você se reconhece nos piores clichês sobre o seu próprio povo? Os outros também não, e merecem ser conhecidos antes de julgados."
  warning:
    - "Incitar discriminação por nacionalidade ou etnia pode ser crime. Esse desprezo acaba caindo sobre pessoas comuns, no trabalho, na escola e na rua."
other.region:
  reason:
    - "Desprezar alguém pela região de onde vem é xenofobia. O lugar de nascimento e o sotaque não definem o caráter nem a capacidade de ninguém, e o país é de todos por igual."
  empathy:
    - "Muita gente já disfarçou o sotaque para escapar de um desprezo assim. Ninguém deveria ter de esconder de onde veio dentro do próprio país."
  question:
    - "Você aceitaria ser julgado só pela região em que nasceu? A cidadania e a dignidade são as mesmas no país inteiro, e negar isso é preconceito."
  warning:
    - "Atacar pessoas pela região de origem pode ser crime. No Brasil, já houve condenações por racismo por causa de publicações contra nordestinos."
other.politics:
  reason:
    - "Votar ou pensar diferente não faz de ninguém um inimigo. Democracia é poder criticar ideias e governos com dureza, respeitando as pessoas do outro lado."
  empathy:
    - "Quem vota diferente também paga contas e quer um futuro bom para os filhos. Muitas famílias e amizades já se desfizeram por causa desse tom."
  question:
    - "Alguém já fez você mudar de opinião na base da ofensa? Com o outro lado também não funciona, e adversário político merece respeito."
  warning:
    - "Tratar adversários como inimigos alimenta a violência política, que já matou gente por causa de voto. Esse clima não poupa lado nenhum."
other.religion:
  reason:
    - "Atacar alguém pela fé, ou por não ter nenhuma, é intolerância religiosa. Crença não mede caráter, e dá para discordar de uma doutrina respeitando quem a segue."
  empathy:
    - "Aquilo em que alguém crê, ou deixa de crer, faz parte da sua história mais íntima. Muita gente esconde isso no trabalho e na escola por medo de ataques assim."
  question:
    - "Você aceitaria que tratassem as suas convicções com esse desprezo? A liberdade que protege a sua consciência protege também a dos outros."
  warning:
    - "A intolerância religiosa começa nas palavras e termina em templos depredados e pessoas agredidas. Incitar discriminação por religião pode ser crime."
other.supremacy:
  reason:
    - "Não existe raça superior nem povo puro: a humanidade é uma só e sempre se misturou. Os regimes que pregaram o contrário deixaram ditadura, guerra e extermínio."
  empathy:
    - "Há famílias que ainda choram parentes perseguidos e mortos em nome dessas ideias. Vê-las defendidas de novo soa, para elas, como uma ameaça."
  question:
    - "O que aconteceria com as pessoas que não cabem nesse ideal de sociedade? A história já respondeu, e é por isso que supremacismo e fascismo não têm defesa."
  warning:
    - "Promover supremacia racial ou fazer propaganda nazista pode ser crime. Essas ideias continuam inspirando massacres e marcam por muito tempo quem as divulga."
other.war:
  reason:
    - "Nenhum povo merece ódio ou bombas por estar do outro lado de uma guerra. A culpa por um crime é de quem o ordena e de quem o comete, seja de que lado for."
    - "A vida de um civil vale o mesmo sob qualquer bandeira. Dá para condenar com firmeza um governo ou um exército sem atacar uma população inteira."
    - "Seja qual for a sua opinião sobre uma guerra, nada justifica demonizar um povo nem comemorar as suas mortes. Ninguém escolhe de que lado da fronteira nasce."
  empathy:
    - "Tem gente que lê essas palavras enquanto espera para saber se a família sobreviveu à guerra. Essa angústia já pesa demais sem o desprezo de desconhecidos."
  question:
    - "Que culpa tem uma criança de ter nascido de um lado da guerra e não do outro? Nenhum conflito justifica odiar um povo inteiro ou festejar o seu sofrimento."
  warning:
    - "Numa guerra, o ódio a um povo inteiro torna mais fácil cometer e justificar massacres. Ele também chega longe dos combates, onde pessoas são agredidas pelo sobrenome ou pelo sotaque."
other.conspiracy:
  reason:
    - "Os grandes problemas do mundo têm muitas causas, e culpar uma força oculta não explica nenhum deles. Quem tem poder deve ser cobrado com fatos, sem caça a bodes expiatórios."
    - "Para acusar alguém de conspiração é preciso ter provas, e juntar suspeitas não basta. Abusos de poder de verdade são revelados com documentos e testemunhas."
    - "Pôr a culpa de tudo numa elite oculta repete o padrão de velhos mitos antissemitas, mesmo sem essa intenção. Essa história nunca explicou nada e já custou muitas vidas."
  empathy:
    - "Teorias da conspiração atingem pessoas reais, como profissionais de saúde, voluntários e jornalistas. Elas sofrem ofensas e ameaças por uma trama que ninguém jamais provou."
  question:
    - "Que prova desse suposto complô outra pessoa conseguiria conferir? Sem fatos, sobra apenas a busca por um bode expiatório, e isso nunca resolveu problema nenhum."
  warning:
    - "Histórias sobre elites secretas já inspiraram perseguições e atentados. Espalhá-las aponta um alvo para quem está disposto a partir para a violência."
