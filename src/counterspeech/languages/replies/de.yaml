# German replies by narrative and strategy. Model-written. ../narratives.yaml defines the keys.
jews.general:
  reason:
    - "Jüdinnen und Juden pauschal abzuwerten oder zu Sündenböcken zu machen ist Antisemitismus. Herkunft und Religion sagen nichts darüber, wie ein Mensch denkt und handelt."
    - "Jüdinnen und Juden leben und denken so verschieden wie alle anderen auch. Ein Urteil über sie alle kann deshalb gar nicht stimmen, es ist ein antisemitisches Vorurteil."
    - "Die Vorwürfe gegen Jüdinnen und Juden wechseln mit jeder Epoche und widersprechen einander. So funktioniert Antisemitismus: Das Feindbild steht fest, der Anlass wird nachgeliefert."
    - "Dass jemand jüdisch ist, ist nie ein Grund für einen Vorwurf. Wohin es führt, wenn Antisemitismus die Argumente ersetzt, weiß man gerade in Deutschland."
  empathy:
    - "Hier lesen auch Jüdinnen und Juden mit, die sich gut überlegen, wem sie von ihrem Jüdischsein erzählen. Solche Kommentare sind ein Grund für diese Vorsicht."
  question:
    - "Was soll es über einen Menschen aussagen, dass er jüdisch ist? Wer daraus ein Urteil ableitet, bedient Antisemitismus, und der bleibt hier nicht unwidersprochen."
  warning:
    - "Antisemitische Kommentare ermutigen diejenigen, die Jüdinnen und Juden auf der Straße angehen. Sie verstoßen außerdem gegen die Regeln der Plattform und können strafbar sein."
jews.insult:
  reason:
    - "Jüdinnen und Juden herabzusetzen ist Antisemitismus und ersetzt kein Argument. Weder Herkunft noch Glaube sind ein Grund, einen Menschen zu verachten."
  empathy:
    - "Solche Verachtung begegnet vielen jüdischen Kindern schon auf dem Schulhof. Sie sollten nicht auch noch im Netz erleben müssen, dass Erwachsene dabei mitmachen."
  question:
    - "Würdest du das einem jüdischen Menschen auch ins Gesicht sagen? Am Bildschirm ist es genauso verletzend und genauso antisemitisch."
  warning:
    - "Wer Jüdinnen und Juden öffentlich beschimpft, kann sich wegen Beleidigung oder Volksverhetzung strafbar machen. Das gilt auch in der Kommentarspalte."
jews.dehumanisation:
  reason:
    - "Jüdinnen und Juden sind Menschen, und ihre Würde steht nicht zur Debatte. Dem Holocaust ging eine Sprache voraus, die ihnen genau das abgesprochen hat."
  empathy:
    - "In vielen jüdischen Familien fehlen Angehörige, die erst mit Worten entmenschlicht und dann ermordet wurden. Ihre Kinder und Enkel lesen heute, was du schreibst."
  question:
    - "Weißt du, wohin es in Deutschland geführt hat, so über Jüdinnen und Juden zu reden? Genau deshalb steht die Menschenwürde im Grundgesetz ganz vorn."
  warning:
    - "Jüdinnen und Juden das Menschsein abzusprechen kann als Volksverhetzung strafbar sein. Solche Worte senken die Hemmschwelle für echte Angriffe."
jews.mockery:
  reason:
    - "Spott auf Kosten von Jüdinnen und Juden lebt von uralten Vorurteilen und hält sie wach. Antisemitismus wird nicht harmloser, wenn jemand dazu lacht."
  empathy:
    - "Für dich ist es vielleicht ein schneller Spruch, für Jüdinnen und Juden gehört so etwas zum Alltag. Viele erinnert es an das, was ihren Familien angetan wurde."
  question:
    - "Was bleibt von dem Spruch übrig, wenn man die Verachtung für Jüdinnen und Juden weglässt? Auch mit Augenzwinkern ist das Antisemitismus."
  warning:
    - "Häme über Jüdinnen und Juden macht Antisemitismus salonfähig. Und auf einem Screenshot sieht später niemand, wie locker du das gemeint haben willst."
jews.exclusion:
  reason:
    - "Jüdinnen und Juden haben dieselben Rechte wie alle und brauchen niemandes Erlaubnis, um dazuzugehören. Sie auszugrenzen ist antisemitisch und widerspricht dem Grundgesetz."
  empathy:
    - "Viele jüdische Familien wissen aus der eigenen Geschichte, was es heißt, die Koffer packen zu müssen. Solche Sätze bringen diese Angst zurück an den Küchentisch."
  question:
    - "Mit welchem Recht willst du bestimmen, wo Jüdinnen und Juden leben oder mitmachen dürfen? Gleiche Rechte gelten für alle und hängen nicht von deiner Zustimmung ab."
  warning:
    - "Wer fordert, Jüdinnen und Juden zu vertreiben oder zu entrechten, kann sich wegen Volksverhetzung strafbar machen. Die Meinungsfreiheit hat hier Grenzen."
jews.violence:
  reason:
    - "Nichts rechtfertigt es, Jüdinnen und Juden Gewalt zu wünschen oder Gewalt gegen sie zu feiern. Sie haben wie jeder Mensch das Recht, ohne Angst zu leben."
  empathy:
    - "Jüdische Eltern bringen ihre Kinder in Deutschland an Polizeiposten vorbei zur Schule. Für sie ist das Gerede von Gewalt eine echte Bedrohung, und das darf niemand hinnehmen."
  question:
    - "Ist dir klar, dass du über das Leben echter Menschen schreibst? Gewalt gegen Jüdinnen und Juden ist ein Verbrechen, und es gibt keinen Grund, sie gutzuheißen."
  warning:
    - "Gewalt gegen Jüdinnen und Juden anzudrohen, zu fordern oder zu feiern kann strafbar sein. Der Anschlag von Halle hat gezeigt, dass aus Hass im Netz Mord werden kann."
jews.conspiracy:
  reason:
    - "Jüdinnen und Juden zu Sündenböcken für das Weltgeschehen zu machen ist ein alter antisemitischer Mythos. Er stützt sich auf Fälschungen und hat noch nie eine Krise erklärt."
  empathy:
    - "Wegen solcher Erzählungen werden Jüdinnen und Juden für Dinge angefeindet, mit denen sie nichts zu tun haben. Dabei leiden sie unter Krisen genauso wie alle anderen."
  question:
    - "Warum sollen ausgerechnet Jüdinnen und Juden immer wieder als Sündenböcke herhalten? Wenn die Schuldigen schon vorher feststehen, ist das keine Aufklärung, sondern Antisemitismus."
  warning:
    - "Mit Verschwörungsmythen über Jüdinnen und Juden hat auch der Attentäter von Halle seine Tat begründet. Wer sie weiterträgt, liefert dem nächsten Täter den Vorwand."
jews.money:
  reason:
    - "Dieses Klischee über Jüdinnen und Juden stammt aus dem Mittelalter und diente als Vorwand, sie auszurauben und zu vertreiben. Kontostand und Charakter hängen an keiner Religion."
  empathy:
    - "Auch jüdische Familien rechnen am Monatsende, und viele ältere Gemeindemitglieder leben von sehr wenig. Für sie ist dieses Vorurteil blanker Hohn."
  question:
    - "Warum soll es beim Thema Geld eine Rolle spielen, ob jemand jüdisch ist? Wer diese Verbindung zieht, wiederholt eines der ältesten antisemitischen Klischees."
  warning:
    - "Wegen genau dieses Klischees wurden Jüdinnen und Juden enteignet, überfallen und ermordet. Wer es weiterverbreitet, bringt auch heute Menschen in Gefahr."
jews.denial:
  reason:
    - "Der Mord an den europäischen Jüdinnen und Juden ist durch Täterakten, Geständnisse und die Aussagen Überlebender umfassend belegt. Daran gibt es nichts zu bezweifeln oder kleinzureden."
  empathy:
    - "Hinter jedem Stolperstein steht ein Mensch mit Namen und Familie. Wer den Holocaust kleinredet, nimmt jüdischen Angehörigen auch noch das Andenken an ihre Toten."
  question:
    - "Warum solltest du es besser wissen als die Überlebenden, die Gerichte und die Akten der Täter? Der Völkermord an den Jüdinnen und Juden ist eine bewiesene Tatsache."
  warning:
    - "Den Holocaust öffentlich zu leugnen oder zu verharmlosen kann in Deutschland mit Gefängnis bestraft werden. Es verhöhnt die ermordeten Jüdinnen und Juden und ihre Familien."
jews.nazism:
  reason:
    - "Die Verfolgung der Jüdinnen und Juden war ein Verbrechen, und die Schuld tragen allein die Täter. Die Nazis haben Millionen Menschen ermordet, daran ist nichts zu bewundern."
  empathy:
    - "Noch leben Jüdinnen und Juden, die als Kinder erlebten, wie die Nazis ihre Familien ermordeten. Sie sollten nie wieder lesen müssen, dass jemand den Tätern recht gibt."
  question:
    - "Was soll richtig daran gewesen sein, jüdische Familien samt ihren Kindern zu vertreiben und zu ermorden? Dafür gab es nie eine Rechtfertigung, und es wird nie eine geben."
  warning:
    - "Die Naziherrschaft oder den Mord an den Jüdinnen und Juden öffentlich gutzuheißen kann strafbar sein. Solche Beiträge haben Leute auch schon den Arbeitsplatz gekostet."
jews.israel:
  reason:
    - "Jüdinnen und Juden für die Politik Israels haftbar zu machen ist Antisemitismus. Eine Regierung kann man kritisieren, ohne Menschen wegen ihrer Herkunft oder Religion anzufeinden."
  empathy:
    - "Es belastet Jüdinnen und Juden, in der Schule, an der Uni oder im Büro ständig für den Nahostkonflikt angegangen zu werden. Viele verstecken aus Angst ihren Davidstern."
  question:
    - "Was kann eine jüdische Schülerin in Köln für Entscheidungen der israelischen Regierung? Egal, wie du zum Konflikt stehst, Kollektivschuld gibt es nicht."
  warning:
    - "Wenn Wut über den Nahostkonflikt auf Jüdinnen und Juden gelenkt wird, trifft das Synagogen und Familien hier. Keinem Menschen in der Region ist damit geholfen."
jews.belonging:
  reason:
    - "Jüdisches Leben gab es am Rhein schon zur Römerzeit, lange bevor es Deutschland gab. Jüdinnen und Juden gehören dazu und schulden niemandem einen Treuebeweis."
  empathy:
    - "Jüdinnen und Juden haben hier ihre Kindheit, ihre Freunde und ihr Zuhause. Es tut weh, im eigenen Land immer wieder wie ein Gast behandelt zu werden."
  question:
    - "Warum sollen ausgerechnet Jüdinnen und Juden beweisen, dass sie zu ihrem Land gehören? Wer das nur von ihnen verlangt, misst mit antisemitischem Maß."
  warning:
    - "Mit solchen Verdächtigungen wurde Jüdinnen und Juden in Deutschland schon einmal die Staatsbürgerschaft genommen. Wer sie aufwärmt, macht Ausgrenzung wieder denkbar."
jews.victimhood:
  reason:
    - "Antisemitismus ist real, deshalb stehen Synagogen in Deutschland unter Polizeischutz. Jüdinnen und Juden haben jedes Recht, darüber zu sprechen und an ihre Ermordeten zu erinnern."
  empathy:
    - "Keine jüdische Familie hat sich ausgesucht, mit dieser Geschichte zu leben. Wer trauert oder von Anfeindungen erzählt, verdient Gehör statt Unterstellungen."
  question:
    - "Würdest du dir vorschreiben lassen, wie lange du um ermordete Angehörige trauern darfst? Jüdinnen und Juden ihr Erinnern vorzuwerfen stellt die Dinge auf den Kopf."
  warning:
    - "Solche Vorwürfe bringen Jüdinnen und Juden dazu, über Angriffe lieber zu schweigen. Davon profitieren am Ende nur die Täter."
jews.religion:
  reason:
    - "Wer das Judentum verteufelt, wiederholt Verleumdungen, mit denen Jüdinnen und Juden jahrhundertelang verfolgt wurden. Auch die großen Kirchen haben sie längst verworfen."
  empathy:
    - "Für gläubige Jüdinnen und Juden bedeutet ihre Religion Trost, Familie und den gemeinsamen Schabbat. Es verletzt tief, das so verzerrt zu sehen."
  question:
    - "Hast du dein Bild vom Judentum je im Gespräch mit einer jüdischen Gemeinde überprüft? Alte Schauergeschichten sind keine Religionskritik, sondern Judenhass."
  warning:
    - "Religiöse Verleumdungen gegen Jüdinnen und Juden haben über Jahrhunderte Pogrome ausgelöst. Wer damit heute zum Hass aufstachelt, kann sich strafbar machen."
jews.dishonesty:
  reason:
    - "Ehrlichkeit ist eine Frage des eigenen Handelns und hat mit Abstammung nichts zu tun. Jüdinnen und Juden pauschal zu misstrauen ist ein Muster antisemitischer Propaganda."
  empathy:
    - "Stell dir vor, dir würde niemand glauben, bevor du auch nur ein Wort gesagt hast. Genau das mutet dieses Vorurteil Jüdinnen und Juden zu."
  question:
    - "Wie willst du den Charakter von Millionen Jüdinnen und Juden kennen, denen du nie begegnet bist? So ein Generalverdacht ist antisemitisch."
  warning:
    - "Wer Jüdinnen und Juden einen schlechten Charakter andichtet, setzt fort, was die Nazipropaganda betrieben hat. Solche Verleumdungen können als Volksverhetzung strafbar sein."
muslims.general:
  reason:
    - "Musliminnen und Muslime wegen ihres Glaubens oder ihrer Herkunft abzuwerten ist Rassismus. Beides verrät dir nicht, wie jemand denkt, lebt oder mit anderen umgeht."
    - "Musliminnen und Muslime sind Millionen einzelne Menschen mit ganz verschiedenen Ansichten. Wer über alle zugleich urteilt, beschreibt keinen von ihnen, sondern verbreitet Muslimfeindlichkeit."
    - "Die Religionsfreiheit im Grundgesetz gilt für Musliminnen und Muslime genauso wie für alle anderen. Wer sie wegen ihres Glaubens anfeindet, macht ihnen ein Grundrecht zum Vorwurf."
    - "Musliminnen und Muslime haben wie alle das Recht, nach ihrem eigenen Handeln beurteilt zu werden. Sie pauschal abzuurteilen ist antimuslimischer Rassismus."
    - "Keine Schlagzeile wird dem Leben von Millionen Musliminnen und Muslimen gerecht. Wer sich sein Bild aus Aufregern und Gerüchten zusammensetzt, landet beim Vorurteil statt bei der Wirklichkeit."
    - "Musliminnen und Muslime sind hier seit Generationen zu Hause, in denselben Schulen, Betrieben und Vereinen wie alle. Muslimfeindlichkeit macht aus Nachbarn Gegner und löst kein einziges Problem."
    - "Über Religion darf man streiten, Musliminnen und Muslime herabzusetzen ist etwas anderes. Kritik setzt sich mit Ideen auseinander, Rassismus greift Menschen für das an, was sie sind."
  empathy:
    - "Musliminnen und Muslime lesen so etwas fast täglich, auch Jugendliche, die hier aufwachsen. Es zermürbt, ständig von Leuten verurteilt zu werden, die einen gar nicht kennen."
  question:
    - "Möchtest du nach deinem eigenen Verhalten beurteilt werden oder nach deiner Herkunft und Religion? Für Musliminnen und Muslime gilt derselbe Maßstab, alles andere ist Rassismus."
  warning:
    - "Stimmungsmache gegen Musliminnen und Muslime bleibt nicht im Netz, sie kommt als Anfeindung in Bus und Bahn an. Je nach Inhalt kann sie auch strafbar sein."
muslims.insult:
  reason:
    - "Verachtung für Musliminnen und Muslime ist kein Argument, sondern Rassismus. Weder ein Glaube noch eine Herkunft gibt dir das Recht, Menschen herabzusetzen."
    - "Wer Musliminnen und Muslime beschimpft, trifft auf einen Schlag Millionen Menschen, die ihm nichts getan haben. Jemanden zu verachten, ohne ihn zu kennen, ist ein Vorurteil und sonst nichts."
    - "Kein Ärger rechtfertigt es, Musliminnen und Muslime zu beleidigen. Worte, die gegenüber Christen oder Konfessionslosen daneben wären, sind es hier ganz genauso."
  empathy:
    - "Viele Musliminnen und Muslime bekommen solche Worte schon auf der Straße nachgerufen, oft vor den eigenen Kindern. Hier trifft es sie gleich noch einmal."
  question:
    - "Würdest du so auch mit einem muslimischen Kollegen reden, der dir gegenübersitzt? Der Respekt, den du für dich erwartest, steht ihm genauso zu."
  warning:
    - "Musliminnen und Muslime zu beschimpfen verstößt gegen die Regeln der Plattform und kann strafbar sein. Ein Pseudonym ändert daran nichts."
muslims.dehumanisation:
  reason:
    - "Musliminnen und Muslime sind Menschen mit derselben Würde wie du. Die hängt weder vom Glauben noch von der Herkunft ab, und niemand kann sie ihnen aberkennen."
  empathy:
    - "Du schreibst über muslimische Mütter, Väter und Kinder, die das hier lesen können. Kein Kind sollte seine Eltern fragen müssen, warum jemand so über seine Familie redet."
  question:
    - "Mit welchem Recht sprichst du Musliminnen und Muslimen ihre Würde ab? Sie ist unantastbar, genau wie deine, und hängt von keinem Glauben ab."
  warning:
    - "Entmenschlichende Sprache bereitet Gewalt vor, in Srebrenica ging sie dem Völkermord an Muslimen voraus. In Deutschland kann sie als Volksverhetzung strafbar sein."
muslims.mockery:
  reason:
    - "Menschen lächerlich zu machen, weil sie muslimisch sind, ist Rassismus, auch wenn es witzig gemeint ist. Das Vorurteil bleibt hängen, wenn der Lacher längst vorbei ist."
  empathy:
    - "Musliminnen und Muslime kennen solche Sprüche aus der Schule, vom Job und aus dem Verein. Viele lächeln sie weg und nehmen die Kränkung trotzdem mit nach Hause."
  question:
    - "Könnten Musliminnen und Muslime darüber mitlachen, oder sollen sie nur vorgeführt werden? Menschen verächtlich zu machen wird durch Ironie nicht besser."
  warning:
    - "Häme gegen Musliminnen und Muslime zeigt anderen, dass man sie ungestört herabsetzen kann. Aus solchen Sprüchen wird in Schulen und Betrieben schnell Mobbing."
muslims.exclusion:
  reason:
    - "Musliminnen und Muslime sind hier zu Hause und haben dieselben Grundrechte wie alle. Das Grundgesetz verbietet es, Menschen wegen ihres Glaubens oder ihrer Herkunft zu benachteiligen."
  empathy:
    - "Viele muslimische Familien leben seit Generationen in Deutschland. Ihre Kinder lesen hier, dass sie in dem einzigen Zuhause, das sie kennen, unerwünscht sein sollen."
  question:
    - "Wie sicher wären deine eigenen Rechte, wenn man sie Musliminnen und Muslimen einfach nehmen könnte? Grundrechte schützen nur, wenn sie für alle gelten."
  warning:
    - "Die Vertreibung oder Entrechtung von Musliminnen und Muslimen zu fordern kann als Volksverhetzung strafbar sein. Manche verstehen solche Sätze als Auftrag."
muslims.violence:
  reason:
    - "Nichts rechtfertigt Gewalt gegen Musliminnen und Muslime, und nichts rechtfertigt Beifall dafür. Das Recht auf Leben und Unversehrtheit gilt für jeden Menschen."
  empathy:
    - "Seit Hanau und Christchurch haben viele muslimische Familien Angst, wenn ihre Kinder abends unterwegs sind oder zum Gebet gehen. Niemand darf ihnen Gewalt wünschen."
  question:
    - "Könntest du das vor einer muslimischen Familie wiederholen, die einen Menschen durch Gewalt verloren hat? Anderen Leid oder Tod zu wünschen ist nicht hinnehmbar."
  warning:
    - "Wer zu Gewalt gegen Musliminnen und Muslime aufruft oder Angriffe bejubelt, kann sich strafbar machen. Solche Worte bestärken Täter und sind durch nichts zu entschuldigen."
muslims.terrorism:
  reason:
    - "Schuld an Terror und Gewalt sind die Täter und ihre Helfer, niemand sonst. Musliminnen und Muslime sind weltweit selbst besonders oft Opfer von Anschlägen."
  empathy:
    - "Nach einem Anschlag trauern Musliminnen und Muslime wie alle anderen und werden dazu noch verdächtigt. Manche sind selbst vor dem Terror hierher geflohen."
  question:
    - "Müsstest du dich für Verbrechen von Fremden rechtfertigen, nur weil sie deine Herkunft oder Religion teilen? Von Musliminnen und Muslimen kann das auch niemand verlangen."
  warning:
    - "Ein Generalverdacht gegen Musliminnen und Muslime verhindert keinen Anschlag. Er trifft Unbeteiligte und schafft genau die Spaltung, auf die Extremisten setzen."
muslims.takeover:
  reason:
    - "Musliminnen und Muslime sind in Deutschland eine Minderheit und leben hier ihren Alltag wie alle anderen. Dahinter einen Plan zu vermuten ist ein Verschwörungsmythos."
  empathy:
    - "Muslimische Eltern freuen sich über ihr Baby und hoffen auf einen Kitaplatz wie andere auch. Es ist bitter, wenn schon ihr bloßes Dasein zur Bedrohung erklärt wird."
  question:
    - "Was genau wird dir genommen, wenn nebenan eine muslimische Familie lebt? Religionsfreiheit schützt ihre Art zu leben genauso wie deine."
  warning:
    - "Mit dieser Erzählung hat der Attentäter von Christchurch den Mord an betenden Musliminnen und Muslimen begründet. Wer sie verbreitet, nährt ein tödliches Feindbild."
muslims.integration:
  reason:
    - "Musliminnen und Muslime gehören seit Generationen zum Alltag in deutschen Schulen, Betrieben und Vereinen. Niemand muss seinen Glauben ablegen, um Teil dieses Landes zu sein."
  empathy:
    - "Viele Musliminnen und Muslime sind hier geboren und hören trotzdem ihr Leben lang, sie müssten erst noch ankommen. Das macht müde und verletzt."
  question:
    - "Was müssten Musliminnen und Muslime tun, damit sie für dich dazugehören? Wenn keine Antwort je reicht, geht es nicht um Integration, sondern um Ausgrenzung."
  warning:
    - "Solche Pauschalurteile kosten Musliminnen und Muslime Wohnungen und Ausbildungsplätze. So entstehen erst die Gräben, über die hinterher geklagt wird."
muslims.sexism:
  reason:
    - "Frauenrechte verteidigt man nicht, indem man Musliminnen und Muslime pauschal abwertet. Selbstbestimmung heißt, dass jede Frau selbst über ihren Glauben und ihre Kleidung entscheidet."
  empathy:
    - "Musliminnen erleben ständig, dass über sie geredet wird statt mit ihnen. Dabei haben sie eine eigene Stimme und wollen nicht als Vorwand dienen, ihre Familien anzufeinden."
  question:
    - "Hast du Musliminnen schon einmal gefragt, was sie selbst wollen? Wer für Gleichberechtigung ist, hört Frauen zu, statt über ihre Köpfe hinweg zu urteilen."
  warning:
    - "Diese Stimmung trifft zuerst Musliminnen selbst, die auf der Straße beschimpft und bedrängt werden. Keine Frau wird dadurch freier oder sicherer."
muslims.sexual_danger:
  reason:
    - "Für sexuelle Gewalt ist der Täter verantwortlich, nicht eine Religion oder Herkunft. Muslime unter Generalverdacht zu stellen ist rassistisch und schützt kein einziges Opfer."
  empathy:
    - "Muslimische Väter, Brüder und Söhne lesen hier einen der schwersten Vorwürfe, die es gibt, ohne etwas getan zu haben. Dieses Misstrauen begleitet sie bis auf den Spielplatz."
  question:
    - "Welchem Opfer hilft es, wenn du Muslime pauschal verdächtigst? Betroffene brauchen Schutz und Aufklärung der Tat, kein Feindbild."
  warning:
    - "Muslimen pauschal Sexualverbrechen anzudichten kann als Volksverhetzung strafbar sein. Solche Gerüchte bringen Unschuldige in Gefahr."
muslims.religion:
  reason:
    - "Der Islam ist eine Weltreligion, die auf sehr verschiedene Weise gelebt wird, und die Religionsfreiheit gilt auch für ihn. Wer ihn pauschal verteufelt, trifft ganz normale Gläubige."
  empathy:
    - "Musliminnen und Muslime finden in ihrem Glauben Halt, feiern mit ihm Geburten und betrauern ihre Toten. Solche Worte treffen etwas, das ihnen sehr nahe ist."
  question:
    - "Soll wirklich jemand anderes entscheiden dürfen, woran du glaubst oder nicht glaubst? Dieselbe Freiheit, die dich davor schützt, gehört auch Musliminnen und Muslimen."
  warning:
    - "Wo der Islam zum Feindbild gemacht wird, werden Moscheen beschmiert und Gläubige bedroht. Religionskritik ist erlaubt, Hetze gegen Musliminnen und Muslime kann strafbar sein."
muslims.inferiority:
  reason:
    - "Verstand und Anstand hängen weder am Glauben noch an der Herkunft. Musliminnen und Muslime auf eine niedrigere Stufe zu stellen ist Rassismus nach altem kolonialem Muster."
  empathy:
    - "Muslimische Kinder merken früh, wenn man ihnen weniger zutraut. Solche Sätze nagen an ihrem Selbstvertrauen, bevor sie überhaupt zeigen konnten, was in ihnen steckt."
  question:
    - "Woran willst du erkennen, was Musliminnen und Muslime wissen oder können, ohne sie zu kennen? Eine Rangordnung von Menschen gibt es nicht."
  warning:
    - "Wer Musliminnen und Muslime öffentlich abwertet, schürt Diskriminierung in Schule und Beruf. Auch deine Kollegen und Kunden können lesen, wie du über Menschen denkst."
muslims.crime:
  reason:
    - "Straftaten begehen einzelne Menschen, und nur sie haben sich dafür zu verantworten. Ein muslimischer Glaube oder ein arabischer Name sagt nichts darüber, ob jemand sich an Gesetze hält."
  empathy:
    - "Viele Musliminnen und Muslime spüren den Verdacht schon, wenn sie nur ihren Namen nennen. Dabei wünschen sie sich für ihre Familien dieselbe Sicherheit wie du."
  question:
    - "Fragst du bei jedem Täter nach der Religion oder nur, wenn du einen Muslim vermutest? Schuld ist immer persönlich, Sippenhaft hat im Rechtsstaat keinen Platz."
  warning:
    - "Pauschale Verdächtigungen machen Musliminnen und Muslime zur Zielscheibe und klären keine Tat auf. Wer damit Hass schürt, kann sich selbst strafbar machen."
muslims.burden:
  reason:
    - "Für Musliminnen und Muslime gelten bei Steuern und Sozialleistungen dieselben Regeln wie für alle. Kein Amt zahlt nach Religion, und gleiche Rechte sind keine Extrawurst."
  empathy:
    - "Musliminnen und Muslime sorgen sich um Miete und Rente wie andere auch. Es kränkt, dazu noch ständig das eigene Dasein vorgerechnet zu bekommen."
  question:
    - "Welche Leistung soll es denn dafür geben, dass jemand muslimisch ist? So etwas steht in keinem Gesetz, und der Vorwurf schürt nur Neid."
  warning:
    - "Neiddebatten auf Kosten von Musliminnen und Muslimen machen keine Miete billiger. Sie führen dazu, dass Menschen schon wegen ihres Namens Absagen bekommen."
black_people.general:
  reason:
    - "Schwarze Menschen wegen ihrer Hautfarbe oder Herkunft abzuwerten ist Rassismus. Beides sagt nichts darüber, wer jemand ist, was er kann oder wie er handelt."
    - "Schwarze Menschen haben so verschiedene Lebenswege und Persönlichkeiten wie alle anderen. Ein Pauschalurteil über sie ist rassistisch und wird keinem Einzigen gerecht."
    - "Die Vorurteile über Schwarze Menschen wurden erfunden, um Sklaverei und Kolonialismus zu rechtfertigen. Sie waren damals falsch, und wer sie heute weiterträgt, hält diesen Rassismus am Leben."
    - "Schwarze Menschen haben wie alle das Recht, als Einzelne gesehen zu werden. Sie nach ihrer Hautfarbe oder Herkunft zu beurteilen ist Rassismus."
  empathy:
    - "Schwarze Menschen können Rassismus nicht einfach wegklicken, er begegnet ihnen auch in der Bahn und bei der Wohnungssuche. Jeder solche Kommentar kommt noch obendrauf."
  question:
    - "Was weißt du wirklich über jemanden, wenn du nur seine Hautfarbe kennst? Schwarze Menschen danach zu beurteilen ist Rassismus und nichts anderes."
  warning:
    - "Rassistische Kommentare machen den Alltag für Schwarze Menschen unsicherer. Sie können dich außerdem deinen Account kosten und im Job auf dich zurückfallen."
black_people.insult:
  reason:
    - "Schwarze Menschen herabzuwürdigen ist Rassismus, egal aus welchem Anlass. Eine Hautfarbe tut niemandem etwas und ist kein Grund für Verachtung."
  empathy:
    - "Viele Schwarze Menschen wissen noch genau, wann sie als Kind zum ersten Mal so angefeindet wurden. Solche Worte reißen diese Wunde jedes Mal wieder auf."
  question:
    - "Würdest du das auch sagen, wenn ein Schwarzes Kind neben dir stünde? Im Netz kann es mitlesen, und rassistisch ist es hier wie dort."
  warning:
    - "Rassistische Beschimpfungen gegen Schwarze Menschen können strafbar sein. Gerichte haben deswegen auch schon Kündigungen bestätigt."
black_people.dehumanisation:
  reason:
    - "Es gibt nur eine Menschheit, und Schwarze Menschen haben dieselbe Würde wie alle. Das Gegenteil wurde behauptet, um Sklaverei und Kolonialverbrechen zu rechtfertigen."
  empathy:
    - "Schwarze Eltern müssen ihren Kindern erklären, warum Fremde ihnen das Menschsein absprechen. So ein Gespräch sollte keine Familie führen müssen."
  question:
    - "Wie würdest du dich fühlen, wenn jemand so über deine Familie schriebe? Schwarze Menschen haben dieselbe Würde wie du, darüber wird nicht verhandelt."
  warning:
    - "Wer Schwarze Menschen entmenschlicht, greift ihre Würde an und kann sich wegen Volksverhetzung strafbar machen. Solche Sprache ebnet Gewalt den Weg."
black_people.mockery:
  reason:
    - "Rassismus bleibt Rassismus, auch wenn er als Spaß daherkommt. Spott über Schwarze Menschen hält Klischees am Leben, mit denen sie seit der Kolonialzeit erniedrigt werden."
  empathy:
    - "Schwarze Menschen hören solche Sprüche seit ihrer Kindheit und sollen dann auch noch mitlachen. Was für dich nach Sekunden vorbei ist, bleibt bei ihnen lange hängen."
  question:
    - "Kannst du erklären, was daran lustig ist, ohne ein Vorurteil über Schwarze Menschen zu bemühen? Wenn nicht, ist es einfach Rassismus."
  warning:
    - "Was Erwachsene im Netz an Spott vormachen, bekommen Schwarze Kinder auf dem Schulhof ab. Auch die Regeln der Plattform verbieten rassistische Häme."
black_people.exclusion:
  reason:
    - "Schwarze Menschen haben dasselbe Recht wie alle, hier zu leben und überall dabei zu sein. Rechte nach Hautfarbe zu verteilen ist Rassismus und verstößt gegen das Grundgesetz."
  empathy:
    - "Schwarze Menschen haben hier ihre Familie, ihre Freunde und ihr Zuhause. Zu lesen, dass man sie nicht dahaben will, nimmt ihnen ein Stück Sicherheit."
  question:
    - "Warum sollte die Hautfarbe darüber entscheiden, wer wo leben oder mitmachen darf? Schwarze Menschen brauchen dafür von niemandem eine Erlaubnis."
  warning:
    - "Aufrufe, Schwarze Menschen zu vertreiben oder auszuschließen, können strafbar sein. Sie bestärken jene, die ihnen schon heute Wohnungen und Jobs verweigern."
black_people.violence:
  reason:
    - "Gewalt gegen Schwarze Menschen ist ein Verbrechen, das man weder herbeiwünscht noch beklatscht. Ihr Leben ist genauso viel wert wie jedes andere."
  empathy:
    - "Viele Schwarze Menschen meiden aus Angst vor Angriffen bestimmte Orte und Uhrzeiten. Wer Gewalt gutheißt, macht diese Angst größer, und so sollte niemand leben müssen."
  question:
    - "Was, wenn jemand deine Worte ernst nimmt und zuschlägt? Gewalt gegen Schwarze Menschen ist niemals in Ordnung, auch nicht als Gedankenspiel."
  warning:
    - "Gewalt gegen Schwarze Menschen zu fordern oder zu feiern ist unerträglich und kann strafbar sein. Amadeu Antonio und Alberto Adriano wurden aus rassistischem Hass getötet."
black_people.inferiority:
  reason:
    - "Hautfarbe bestimmt weder Intelligenz noch Charakter. Die Rassenlehre, mit der Schwarze Menschen abgewertet wurden, ist wissenschaftlich längst widerlegt."
  empathy:
    - "Schwarze Kinder erleben oft schon in der Grundschule, dass man sie unterschätzt. Gegen solche Vorurteile anzukämpfen kostet sie Kraft, die andere fürs Lernen haben."
  question:
    - "Was sollen Hautpigmente mit dem Denken zu tun haben? Schwarze Menschen sind allen anderen ebenbürtig, und die Biologie gibt für Rassismus nichts her."
  warning:
    - "Schwarze Menschen öffentlich als weniger wert darzustellen kann als Volksverhetzung strafbar sein. Dieses Denken verbaut bis heute Schulwege und Berufschancen."
black_people.civilisation:
  reason:
    - "Wie es einem Land oder Viertel geht, liegt an Geschichte, Politik und Wirtschaft, nicht an Hautfarbe. Schwarze Menschen haben von Aksum bis Timbuktu Staaten und Städte aufgebaut."
  empathy:
    - "Schwarze Menschen lesen hier, wie die Geschichte ihrer Familien mit einem Satz weggewischt wird. Dahinter stehen Orte, Sprachen und Erinnerungen, die ihnen viel bedeuten."
  question:
    - "Was weißt du über das Reich Mali, Groß-Simbabwe oder die Kunst aus Benin? Das abfällige Bild von Schwarzen Menschen stammt aus der Kolonialpropaganda und war schon damals falsch."
  warning:
    - "Mit diesem Bild von Schwarzen Menschen wurden Landraub und Völkermord gerechtfertigt, auch von Deutschland. Wer es weiterträgt, hält diesen Rassismus am Leben."
black_people.crime:
  reason:
    - "Für eine Straftat ist verantwortlich, wer sie begeht, und Hautfarbe ist nie die Ursache. Schwarze Menschen pauschal zu verdächtigen ist Rassismus."
  empathy:
    - "Schwarze Menschen werden im Laden beobachtet und am Bahnhof kontrolliert, ohne etwas getan zu haben. Es ist demütigend, jeden Tag die eigene Unschuld beweisen zu sollen."
  question:
    - "Fühlst du dich für die Taten aller verantwortlich, die deine Hautfarbe haben? Schwarze Menschen haften genauso wenig für Fremde wie du."
  warning:
    - "Dieser Generalverdacht bringt Schwarze Menschen in Gefahr, weil aus harmlosen Situationen Notrufe und Übergriffe werden. Sicherer wird dadurch niemand."
black_people.sexual_danger:
  reason:
    - "Sexuelle Gewalt hat mit Hautfarbe nichts zu tun, die Schuld trägt immer der einzelne Täter. Der Generalverdacht gegen Schwarze Männer ist ein altes Motiv rassistischer Propaganda."
  empathy:
    - "Schwarze Männer erleben, dass Fremde ihretwegen die Straßenseite wechseln, schon als Jugendliche. Mit so einem grundlosen Verdacht aufzuwachsen hinterlässt Spuren."
  question:
    - "Warum soll bei sexueller Gewalt die Hautfarbe zählen und nicht die Tat? Schwarze Männer pauschal zu beschuldigen ist rassistisch und hilft keiner Betroffenen."
  warning:
    - "Wegen solcher Unterstellungen wurden Schwarze Männer gelyncht. Wer sie heute verbreitet, gefährdet Unschuldige und kann sich strafbar machen."
black_people.mixing:
  reason:
    - "Wen Erwachsene lieben und mit wem sie Kinder bekommen, ist allein ihre Sache. Familien mit Schwarzen und weißen Angehörigen sind Familien wie alle anderen."
  empathy:
    - "Du schreibst über Paare, die sich lieben, und über ihre Kinder. Kein Kind mit einem Schwarzen Elternteil sollte lesen müssen, dass Fremde etwas gegen seine Familie haben."
  question:
    - "Wem schadet es, wenn ein Schwarzer und ein weißer Mensch miteinander glücklich sind? Liebe nach Hautfarbe zu sortieren ist Rassismus."
  warning:
    - "Aus diesem Denken heraus ließen die Nazis Schwarze Kinder im Rheinland zwangssterilisieren. Wer es verbreitet, macht auch heute Familien zur Zielscheibe."
black_people.belonging:
  reason:
    - "Staatsangehörigkeit hat keine Hautfarbe. Schwarze Menschen leben seit vielen Generationen in Deutschland und Europa und gehören genauso dazu wie alle anderen."
  empathy:
    - "Es schmerzt Schwarze Deutsche, im eigenen Land immer wieder wie Fremde behandelt zu werden. Niemand sollte sein Leben lang erklären müssen, warum er hier zu Hause ist."
  question:
    - "Wo im Grundgesetz soll stehen, wie Deutsche auszusehen haben? Schwarze Menschen gehören dazu, und das hängt von niemandes Meinung ab."
  warning:
    - "Wer Schwarzen Menschen die Zugehörigkeit abspricht, verbreitet völkisches Denken. Genau darauf berufen sich die, die sie bedrohen und angreifen."
black_people.burden:
  reason:
    - "Wie jemand arbeitet oder für seine Familie sorgt, hat mit Hautfarbe nichts zu tun. Dieses Klischee über Schwarze Menschen diente schon in den Kolonien als Ausrede für Zwangsarbeit."
  empathy:
    - "Schwarze Menschen bekommen wegen solcher Vorurteile Absagen und müssen sich danach auch noch Vorwürfe anhören. Das ist doppelt ungerecht und zehrt an ganzen Familien."
  question:
    - "Woher willst du wissen, wie der Alltag von Schwarzen Menschen aussieht, die du nie getroffen hast? Aus der Hautfarbe einen Lebenslauf abzuleiten ist rassistisch."
  warning:
    - "Solche Klischees entscheiden mit, ob Schwarze Menschen eine Stelle oder Wohnung bekommen. Wer sie weiterverbreitet, trägt zu dieser Diskriminierung bei."
black_people.disease:
  reason:
    - "Gesundheit und Hygiene haben mit Hautfarbe nichts zu tun, Erreger machen da keinen Unterschied. Schwarze Menschen so abzustempeln ist ein rassistisches Muster aus der Kolonialzeit."
  empathy:
    - "Schwarze Menschen merken sehr genau, wenn im Bus der Platz neben ihnen leer bleibt. Solche Kommentare sorgen für diese tägliche Demütigung."
  question:
    - "Wie sollte ein Erreger wissen, welche Hautfarbe jemand hat? Schwarze Menschen zum Risiko zu erklären ist medizinisch haltlos und rassistisch."
  warning:
    - "Dieses Stigma kann Schwarze Menschen davon abhalten, sich ärztliche Hilfe zu holen. Es schützt niemanden und verstößt gegen die Regeln der Plattform."
black_people.victimhood:
  reason:
    - "Schwarze Menschen erleben Rassismus ganz konkret, bei der Wohnungssuche, im Job und auf der Straße. Wer das anspricht, verlangt keinen Vorteil, sondern gleiche Behandlung."
  empathy:
    - "Es kostet Schwarze Menschen Überwindung, von Rassismus zu erzählen. Wenn man ihnen dann nicht glaubt, verletzt das oft so sehr wie der Vorfall selbst."
  question:
    - "Warum stört dich das Reden über Rassismus mehr als der Rassismus selbst? Schwarze Menschen haben jedes Recht, Gleichbehandlung einzufordern."
  warning:
    - "Wer die Erfahrungen Schwarzer Menschen abtut, bringt Betroffene zum Schweigen. Dann geht die Diskriminierung weiter, nur ohne Widerspruch."
black_people.slavery:
  reason:
    - "Sklaverei, Kolonialherrschaft und Rassentrennung bedeuteten für Schwarze Menschen Entrechtung, Folter und Tod. Das waren Verbrechen, an denen es nichts schönzureden gibt."
  empathy:
    - "Für viele Schwarze Menschen ist das Familiengeschichte, mit verschleppten Vorfahren und geraubten Namen. Wer das verklärt, verhöhnt ihr Leid."
  question:
    - "Würdest du auch so urteilen, wenn man deine Kinder verkauft oder entrechtet hätte? Was Schwarzen Menschen angetan wurde, lässt sich durch nichts aufwiegen."
  warning:
    - "Wer die Unterdrückung Schwarzer Menschen gutheißt, stellt ihre Freiheit auch heute infrage. So ein Satz bleibt auffindbar und kann deinem Ruf lange schaden."
black_people.appearance:
  reason:
    - "Haut, Haare und Gesichtszüge gehören zur normalen Vielfalt der Menschen. Schwarze Menschen dafür abzuwerten ist keine Geschmacksfrage, sondern Rassismus."
  empathy:
    - "Wegen solcher Bemerkungen lernen Schwarze Kinder, sich für ihr Spiegelbild zu schämen. Es dauert oft Jahre, das wieder loszuwerden."
  question:
    - "Wer hat festgelegt, dass dein Aussehen der Maßstab für alle ist? Schwarze Menschen müssen sich für ihren Körper vor niemandem rechtfertigen."
  warning:
    - "Schwarze Menschen wegen ihres Aussehens zu erniedrigen kann als Beleidigung strafbar sein. Es drängt Betroffene außerdem dazu, sich öffentlich nicht mehr zu zeigen."
hispanic_people.general:
  reason:
    - "Menschen aus Lateinamerika wegen ihrer Herkunft abzuwerten ist Rassismus. Geburtsort und Muttersprache sagen nichts über den Charakter eines Menschen."
    - "Latinas und Latinos kommen aus vielen Ländern und leben so verschieden wie alle anderen. Ein Urteil über sie alle kann nur ein rassistisches Vorurteil sein."
  empathy:
    - "Auch hier lesen Menschen mit Familie in Mexiko, Kolumbien oder Peru mit. Für sie geht es in so einem Kommentar um ihre Eltern, ihre Kinder und sie selbst."
  question:
    - "Was verrät dir eine lateinamerikanische Herkunft über einen einzelnen Menschen? Wer allein danach urteilt, urteilt rassistisch."
  warning:
    - "Rassistische Kommentare über Latinas und Latinos bestärken andere darin, sie im Alltag schlechter zu behandeln. Sie können auch zur Sperrung deines Kontos führen."
hispanic_people.insult:
  reason:
    - "Latinas und Latinos herabzusetzen ist rassistisch und begründet gar nichts. Niemand sucht sich seine Herkunft aus, und niemand verdient dafür Verachtung."
  empathy:
    - "Solche Worte treffen Menschen aus Lateinamerika mitten in ihrem Alltag. Manche trauen sich danach kaum noch, in der Bahn mit ihren Kindern Spanisch zu sprechen."
  question:
    - "Was haben dir Menschen aus Lateinamerika getan, die du nicht einmal kennst? Eine Herkunft ist kein Grund, jemanden so anzugehen."
  warning:
    - "Wer Latinas und Latinos wegen ihrer Herkunft beschimpft, kann sich strafbar machen. Das Netz ist dabei genauso öffentlich wie ein Marktplatz."
hispanic_people.dehumanisation:
  reason:
    - "Latinas und Latinos sind Menschen mit Namen, Familien und derselben Würde wie du. Daran ändert keine Grenze und keine Herkunft etwas."
  empathy:
    - "Stell dir ein Kind aus einer lateinamerikanischen Familie vor, das so etwas über seine Eltern liest. Diese Erniedrigung vergisst es nicht so schnell."
  question:
    - "Könntest du einem Menschen aus Lateinamerika in die Augen sehen und das wiederholen? Seine Würde ist genauso unantastbar wie deine."
  warning:
    - "Wer Latinas und Latinos das Menschsein abspricht, senkt die Hemmschwelle für Gewalt gegen sie. Solche Aussagen verstoßen gegen die Plattformregeln und können strafbar sein."
hispanic_people.mockery:
  reason:
    - "Spott über Latinas und Latinos macht aus echten Menschen eine Karikatur. Ein rassistisches Klischee wird nicht wahrer, nur weil es witzig gemeint ist."
  empathy:
    - "Menschen aus Lateinamerika hören dieselben Sprüche bei fast jedem Kennenlernen. Es ist anstrengend, immer als Witzfigur statt als Person behandelt zu werden."
  question:
    - "Fändest du das noch lustig, wenn es jeden Tag um deine Herkunft ginge? Latinas und Latinos verdienen denselben Respekt wie du."
  warning:
    - "Häme über Latinas und Latinos lädt andere ein, noch einen draufzusetzen. Am Arbeitsplatz können solche Sprüche als Belästigung gelten und Folgen haben."
hispanic_people.exclusion:
  reason:
    - "Latinas und Latinos wegen ihrer Herkunft ausschließen oder loswerden zu wollen ist Rassismus. Menschenrechte gelten für alle, egal wo jemand geboren ist."
  empathy:
    - "Menschen aus Lateinamerika haben dort, wo sie leben, Partner, Kinder und Freunde. Was du so schnell hinschreibst, würde für sie zerrissene Familien bedeuten."
  question:
    - "Warum sollte eine lateinamerikanische Herkunft jemanden seine Rechte oder sein Zuhause kosten? Menschen nach Abstammung auszusortieren ist Unrecht."
  warning:
    - "Rufe nach dem Ausschluss von Latinas und Latinos ermutigen Leute, sie zu schikanieren. Plattformen können solche Beiträge löschen und Konten dafür sperren."
hispanic_people.violence:
  reason:
    - "Gewalt gegen Latinas und Latinos ist durch nichts zu rechtfertigen. Kein Streit über Herkunft oder Grenzen macht ein Menschenleben weniger wert."
  empathy:
    - "Für lateinamerikanische Familien bedeuten solche Worte Angst um die Menschen, die sie lieben. Niemand sollte lesen müssen, dass ihm Gewalt gewünscht wird."
  question:
    - "Willst du wirklich, dass Menschen wegen ihrer lateinamerikanischen Herkunft verletzt werden oder sterben? Solche Gewalt ist ein Verbrechen und verdient keinen Beifall."
  warning:
    - "Gewalt gegen Latinas und Latinos zu fordern oder zu bejubeln ist nicht hinnehmbar und kann strafbar sein. In El Paso ist aus diesem Hass ein Massenmord geworden."
hispanic_people.crime:
  reason:
    - "Eine lateinamerikanische Herkunft sagt nichts darüber, ob sich jemand an Gesetze hält. Verantwortlich für eine Tat ist der Täter und nicht ein ganzer Kontinent."
  empathy:
    - "Manche Menschen aus Lateinamerika haben durch Gewalt Angehörige verloren oder mussten vor ihr fliehen. Mit den Tätern gleichgesetzt zu werden ist für sie besonders bitter."
  question:
    - "Möchtest du für jedes Verbrechen geradestehen, das jemand aus deinem Land begeht? Für Latinas und Latinos gilt die Unschuldsvermutung genauso wie für dich."
  warning:
    - "Dieser Generalverdacht beschert Latinas und Latinos Misstrauen, Kontrollen und Absagen. Aufgeklärt wird dadurch keine einzige Straftat."
hispanic_people.belonging:
  reason:
    - "Welchen Pass jemand hat, erkennst du weder am Namen noch am Aussehen oder Akzent. Latinas und Latinos sind in vielen Ländern zu Hause, oft seit Generationen."
  empathy:
    - "Viele Latinas und Latinos werden dort wie Fremde behandelt, wo sie aufgewachsen sind. Es tut weh, das eigene Zuhause immer wieder verteidigen zu müssen."
  question:
    - "Woran willst du sehen, wo jemand hingehört? Eine lateinamerikanische Familiengeschichte nimmt niemandem das Recht, dazuzugehören."
  warning:
    - "Wer Latinas und Latinos pauschal zu Fremden erklärt, liefert den Vorwand für Schikanen. Die treffen dann jeden, der nur den passenden Namen oder Akzent hat."
hispanic_people.burden:
  reason:
    - "Latinas und Latinos haben dasselbe Recht wie alle, sich ein Leben aufzubauen. Über Löhne und Stellen entscheiden Wirtschaft und Politik, nicht die Herkunft der Nachbarn."
  empathy:
    - "Viele Menschen aus Lateinamerika haben weit weg von ihrer Familie ganz neu angefangen. Solche Vorwürfe machen klein, wie viel Kraft sie das gekostet hat."
  question:
    - "Was weißt du tatsächlich darüber, wovon Latinas und Latinos leben? Aus der Herkunft lässt sich das nicht ablesen, so etwas ist schlicht ein Vorurteil."
  warning:
    - "Solche Klischees machen es leichter, Latinas und Latinos schlechter zu bezahlen oder gleich abzulehnen. Davon hat kein anderer Beschäftigter etwas."
asian_people.general:
  reason:
    - "Asiatische Menschen wegen ihrer Herkunft oder ihres Aussehens abzuwerten ist Rassismus. Wie jemand denkt und handelt, lässt sich an beidem nicht ablesen."
    - "Asiatische Menschen haben ganz verschiedene Sprachen, Geschichten und Lebensweisen. Ein Pauschalurteil über sie ist deshalb falsch und rassistisch."
  empathy:
    - "Rassismus gegen asiatische Menschen wird oft als harmlos abgetan. Wer ihn seit der Kindheit erlebt, weiß, wie sehr jeder einzelne dieser Kommentare trifft."
  question:
    - "Würdest du so ein Urteil über dich hinnehmen, nur wegen der Herkunft deiner Familie? Asiatische Menschen müssen das auch nicht, denn es ist Rassismus."
  warning:
    - "Stimmungsmache gegen asiatische Menschen kommt als Pöbelei auf der Straße an. Rassistische Beiträge können außerdem zur Sperrung führen und strafbar sein."
asian_people.insult:
  reason:
    - "Asiatische Menschen herabzuwürdigen ist Rassismus und hat mit Kritik nichts zu tun. Die Herkunft eines Menschen liefert keinen Grund, ihn zu verachten."
  empathy:
    - "Vielen asiatischen Menschen wird so etwas schon als Kind hinterhergerufen. Dass sie oft schweigend weitergehen, heißt nicht, dass es nicht wehtut."
  question:
    - "Was bringt es dir, asiatische Menschen anzugreifen, die dich gar nicht kennen? Sie haben denselben Anspruch auf Respekt wie du."
  warning:
    - "Rassistische Beschimpfungen gegen asiatische Menschen können als Beleidigung oder Volksverhetzung strafbar sein. Auch ein schnell getippter Kommentar zählt."
asian_people.dehumanisation:
  reason:
    - "Jeder asiatische Mensch hat einen Namen, eine eigene Geschichte und dieselbe Würde wie du. Ihm das abzusprechen ist Rassismus in seiner rohesten Form."
  empathy:
    - "Asiatische Menschen lesen hier, wie über sie und ihre Eltern geredet wird, als zählten sie nicht. Das macht Angst, weil solchen Worten oft Taten folgen."
  question:
    - "Was bleibt von der Menschenwürde, wenn sie für asiatische Menschen nicht gelten soll? Sie gilt für alle, ohne Ausnahme und ohne Bedingung."
  warning:
    - "Entmenschlichende Worte über asiatische Menschen machen Übergriffe wahrscheinlicher. Wer so die Menschenwürde angreift, kann sich strafbar machen."
asian_people.mockery:
  reason:
    - "Sprüche auf Kosten asiatischer Menschen sind rassistisch, auch wenn sie oft als harmlos durchgehen. Sie machen aus ganz verschiedenen Personen ein einziges Klischee."
  empathy:
    - "Asiatische Menschen kennen solchen Spott seit dem Kindergarten. Viele haben nur mitgelacht, um nicht allein dazustehen, lustig war es für sie nie."
  question:
    - "Warum braucht dein Humor asiatische Menschen als Zielscheibe? Wer wegen seiner Herkunft ausgelacht wird, erlebt Rassismus und keinen Spaß."
  warning:
    - "Solcher Spott landet am Ende bei asiatischen Kindern auf dem Pausenhof. Und er bleibt mit deinem Profil verbunden, wenn längst niemand mehr lacht."
asian_people.exclusion:
  reason:
    - "Asiatische Menschen sind Teil dieser Gesellschaft und haben dieselben Grundrechte wie alle. Niemand darf wegen seiner Abstammung benachteiligt werden, so steht es im Grundgesetz."
  empathy:
    - "Viele asiatische Familien leben seit Jahrzehnten hier, ihre Kinder kennen kein anderes Zuhause. Solche Sätze sagen ihnen, dass das alles nicht zählen soll."
  question:
    - "Wer gibt dir das Recht, asiatischen Menschen ihren Platz streitig zu machen? Herkunft ist kein Grund, irgendwen vor die Tür zu setzen."
  warning:
    - "Wohin Vertreibungsparolen führen, haben vietnamesische Familien in Rostock-Lichtenhagen erlebt. Solche Aufrufe gegen asiatische Menschen können strafbar sein."
asian_people.violence:
  reason:
    - "Gewalt gegen asiatische Menschen ist Unrecht, ob man sie androht, wünscht oder bejubelt. Jeder Mensch hat das Recht, sicher und unversehrt zu leben."
  empathy:
    - "Viele asiatische Menschen sorgen sich, wenn ihre alten Eltern allein unterwegs sind. Gewaltfantasien wie diese geben ihnen Grund dazu und sind nicht hinnehmbar."
  question:
    - "Könntest du damit leben, wenn jemand nach solchen Worten einen asiatischen Menschen angreift? Für Gewalt gibt es keine Entschuldigung."
  warning:
    - "Wer Gewalt gegen asiatische Menschen androht oder gutheißt, überschreitet jede Grenze und kann sich strafbar machen. Solcher Hass hat in Deutschland schon Leben gekostet."
asian_people.disease:
  reason:
    - "Krankheiten haben keine Nationalität, und Hygiene hängt nicht an der Herkunft. Asiatische Menschen zu Sündenböcken zu machen ist Rassismus und schützt niemanden."
  empathy:
    - "In der Pandemie wurden asiatische Menschen gemieden, beschimpft und angespuckt. Dabei hatten sie dieselbe Angst um ihre Angehörigen wie alle anderen."
  question:
    - "Was soll das Aussehen eines Menschen über seine Gesundheit verraten? Asiatische Menschen pauschal zu verdächtigen hat mit Medizin nichts zu tun, es ist rassistisch."
  warning:
    - "Solche Schuldzuweisungen haben schon zu Angriffen auf asiatische Menschen geführt. Wer sie wiederholt, bringt Unbeteiligte erneut in Gefahr."
asian_people.appearance:
  reason:
    - "Asiatische Menschen wegen ihres Aussehens, ihrer Namen, ihrer Sprache oder ihres Essens herabzusetzen ist Rassismus. Respekt hängt nicht davon ab, was dir vertraut ist."
  empathy:
    - "Wegen solcher Bemerkungen schämen sich asiatische Kinder für ihr Gesicht, ihren Namen oder ihr Pausenbrot. Diese Scham tragen manche bis ins Erwachsenenalter."
  question:
    - "Warum soll etwas weniger wert sein, nur weil es dir nicht vertraut ist? Asiatische Menschen müssen sich nicht verstellen, um Respekt zu bekommen."
  warning:
    - "Solche Bemerkungen liefern die Vorlage, mit der asiatische Menschen in Schule und Job gemobbt werden. Gegen Einzelne gerichtet können sie als Beleidigung strafbar sein."
asian_people.takeover:
  reason:
    - "Wenn asiatische Menschen arbeiten, studieren oder ein Geschäft eröffnen, leben sie einfach ihr eigenes Leben. Daraus eine Bedrohung zu machen ist ein altes rassistisches Feindbild."
  empathy:
    - "Asiatische Familien bauen sich etwas auf und hoffen auf eine gute Zukunft für ihre Kinder. Es verletzt, dafür von den eigenen Nachbarn wie Gegner behandelt zu werden."
  question:
    - "Würde dich dasselbe auch stören, wenn die Leute Müller hießen? Asiatische Menschen haben das gleiche Recht, hier zu wohnen, zu arbeiten und Erfolg zu haben."
  warning:
    - "Wer asiatische Menschen zur Bedrohung erklärt, macht ihre Läden und Familien zur Zielscheibe. Aus solchem Gerede werden schnell Anfeindungen und Übergriffe."
asian_people.sexual_danger:
  reason:
    - "Sexuelle Gewalt geht auf das Konto der Täter und hat mit Abstammung nichts zu tun. Asiatische Männer pauschal zu beschuldigen ist rassistisch und hilft keinem Opfer."
  empathy:
    - "Asiatische Familien sorgen sich um ihre Kinder wie alle anderen, und auch unter ihnen gibt es Betroffene. Sie lesen hier einen Verdacht, wo sie Rückhalt bräuchten."
  question:
    - "Wie soll ein Verdacht gegen alle asiatischen Männer irgendjemanden schützen? Verantwortlich ist, wer eine Tat begeht, und niemand sonst."
  warning:
    - "Solche Pauschalvorwürfe gefährden unschuldige asiatische Menschen und können strafbar sein. Wer nur auf Herkunft schaut, übersieht außerdem die Täter im eigenen Umfeld."
roma.general:
  reason:
    - "Sinti und Roma pauschal abzuwerten ist Antiziganismus, also Rassismus. In welche Familie jemand geboren wird, sagt nichts über seinen Charakter oder sein Verhalten."
    - "Sinti und Roma leben seit Jahrhunderten in Europa, und zwar so verschieden wie alle anderen. Das Einheitsbild von ihnen stammt aus rassistischen Klischees und nicht aus ihrem Leben."
  empathy:
    - "Viele Sinti und Roma verschweigen selbst vor Kollegen und Freunden, dass sie zur Minderheit gehören. Kommentare wie dieser sind der Grund dafür."
  question:
    - "Wie viel von deinem Bild über Sinti und Roma stammt aus Gesprächen mit ihnen? Ein Urteil über eine ganze Minderheit ist Rassismus, auch wenn man es oft gehört hat."
  warning:
    - "Antiziganistische Kommentare verstärken die Ausgrenzung, die Sinti und Roma täglich erleben. Hetze gegen die Minderheit kann in Deutschland strafbar sein."
roma.insult:
  reason:
    - "Sinti und Roma verächtlich zu machen ist Rassismus und kein Argument. Dass man so etwas oft hört, macht es weder richtig noch harmlos."
  empathy:
    - "Sinti und Roma kennen solche Verachtung aus den Erzählungen ihrer verfolgten Großeltern. Sie heute wieder zu lesen trifft ganze Familien."
  question:
    - "Würdest du so auch reden, wenn du wüsstest, dass deine Kollegin Sintiza oder Romni ist? Sinti und Roma steht Respekt zu, ob sie gerade zuhören oder nicht."
  warning:
    - "Wer Sinti und Roma öffentlich beschimpft, riskiert mehr als eine Kontosperre. Solche Äußerungen können als Beleidigung oder Volksverhetzung strafbar sein."
roma.dehumanisation:
  reason:
    - "Sinti und Roma sind Menschen mit derselben unantastbaren Würde wie alle. Dem Völkermord der Nazis an ihnen ging eine Sprache voraus, die genau das bestritten hat."
  empathy:
    - "Fast jede deutsche Sinti-Familie hat im Völkermord Angehörige verloren. Für Sinti und Roma klingt in solchen Worten die Sprache der Täter nach."
  question:
    - "Ist dir bewusst, dass solche Worte über Sinti und Roma schon einmal nach Auschwitz geführt haben? Niemand hat das Recht, anderen das Menschsein abzusprechen."
  warning:
    - "Sinti und Roma zu entmenschlichen ist ein Angriff auf ihre Würde und kann strafbar sein. Wer so redet, nimmt anderen die Hemmung, zuzuschlagen."
roma.mockery:
  reason:
    - "Spott über Sinti und Roma funktioniert nur mit Vorurteilen, unter denen sie seit Jahrhunderten leiden. Jeder Lacher macht diesen Rassismus ein Stück normaler."
  empathy:
    - "Sinti und Roma sitzen bei solchen Sprüchen oft mit am Tisch, ohne dass es jemand weiß. Sie müssen dann wählen, ob sie schweigen oder selbst zur Zielscheibe werden."
  question:
    - "Warum soll bei Sinti und Roma als Spaß durchgehen, was du über deine Familie nie hören wolltest? Auch im Scherz ist das Antiziganismus."
  warning:
    - "Mit solchen Sprüchen werden Kinder aus Sinti- und Roma-Familien in der Schule gemobbt. Wer sie postet, liefert Nachschub und steht mit seinem Profil dafür."
roma.exclusion:
  reason:
    - "Sinti und Roma leben seit Jahrhunderten hier und sind in Deutschland als nationale Minderheit anerkannt. Ihre Rechte stehen genauso wenig zur Abstimmung wie deine."
  empathy:
    - "Sinti und Roma wurden über Generationen von Ort zu Ort vertrieben. Wer heute ihren Ausschluss fordert, trifft Familien, die einfach in Ruhe zu Hause sein wollen."
  question:
    - "Mit welcher Begründung sollen Sinti und Roma weniger Rechte haben als du? Abstammung darf darüber nie wieder entscheiden."
  warning:
    - "Die Vertreibung oder Absonderung von Sinti und Roma zu fordern kann als Volksverhetzung strafbar sein. Mit solchen Forderungen begann schon einmal ihre Verfolgung."
roma.violence:
  reason:
    - "Gewalt gegen Sinti und Roma ist ein Verbrechen, und kein Ärger rechtfertigt es, sie herbeizuwünschen. Ihr Recht auf Leben und Sicherheit gilt ohne jede Einschränkung."
  empathy:
    - "Sinti und Roma haben einen Völkermord überlebt und trauern auch um Opfer des Anschlags von Hanau. Ihnen Gewalt zu wünschen ist grausam und nicht hinnehmbar."
  question:
    - "Ist dir klar, dass es hier um das Leben von Eltern, Kindern und Großeltern geht? Gewalt gegen Sinti und Roma darf niemand fordern oder feiern."
  warning:
    - "Aufrufe zu Gewalt gegen Sinti und Roma können strafbar sein, Beifall für Angriffe ebenso. Solche Worte ermutigen Täter und haben hier keinen Platz."
roma.crime:
  reason:
    - "Schuld ist immer persönlich und wird nicht vererbt. Der Generalverdacht gegen Sinti und Roma ist ein rassistisches Vorurteil, mit dem schon die Nazis ihre Verfolgung begründeten."
  empathy:
    - "Sinti und Roma erleben schon als Kinder, dass alle sie ansehen, sobald irgendwo etwas fehlt. So aufzuwachsen, ohne etwas getan zu haben, verletzt tief."
  question:
    - "Warum soll bei Sinti und Roma eine ganze Minderheit haften, wo sonst nur der Einzelne zählt? Die Unschuldsvermutung gilt für alle gleich."
  warning:
    - "Sinti und Roma pauschal Straftaten zu unterstellen kann selbst eine Straftat sein. Solche Gerüchte haben in Europa immer wieder Angriffe auf Familien ausgelöst."
roma.children:
  reason:
    - "Sinti und Roma lieben und beschützen ihre Kinder wie andere Eltern auch. Die Schauergeschichten über sie sind jahrhundertealt und dienten immer dazu, Verfolgung zu rechtfertigen."
  empathy:
    - "Behörden haben Sinti und Roma über Generationen ihre Kinder weggenommen. Für diese Familien ist so ein Vorwurf besonders grausam."
  question:
    - "Welchem Kind hilft es, wenn du Sinti und Roma pauschal verdächtigst? Kinderschutz schaut auf den einzelnen Fall und nie auf die Abstammung."
  warning:
    - "Erfundene Gerüchte rund um Kinder haben in Frankreich und Italien zu Angriffen auf Roma geführt. Wer so etwas weiterträgt, gefährdet Familien samt ihren Kindern."
roma.burden:
  reason:
    - "Sinti und Roma arbeiten in allen möglichen Berufen, und beim Amt gelten für sie dieselben Regeln wie für alle. Eine Sozialleistung für die Abstammung gibt es nicht."
  empathy:
    - "Viele Sinti und Roma bekommen Absagen, sobald ihre Herkunft bekannt wird. Sich danach noch solche Vorwürfe anhören zu müssen ist doppelt bitter."
  question:
    - "Woher willst du wissen, wie Sinti und Roma leben und arbeiten, denen du nie begegnet bist? Von der Herkunft auf den Lebenslauf zu schließen ist Rassismus."
  warning:
    - "Dieses Vorurteil versperrt Sinti und Roma den Weg zu Jobs und Wohnungen. Die Nazis nutzten es als Vorwand, um Menschen in Lager zu sperren."
roma.disease:
  reason:
    - "Sauberkeit und Gesundheit sind keine Frage der Abstammung. Sinti und Roma so abzustempeln ist ein rassistisches Vorurteil, mit dem sie seit Jahrhunderten ausgegrenzt werden."
  empathy:
    - "Wegen solcher Sätze werden Kinder aus Sinti- und Roma-Familien in der Schule gemieden und gehänselt. Diese Demütigung vergessen viele ihr Leben lang nicht."
  question:
    - "Würdest du dein Zuhause nach dem beurteilen lassen, was Fremde über deine Herkunft erzählen? Sinti und Roma so abzustempeln ist rassistisch."
  warning:
    - "Dieses Stigma sorgt dafür, dass Sinti und Roma schwerer eine gute Wohnung finden. Sie öffentlich verächtlich zu machen kann zudem strafbar sein."
roma.integration:
  reason:
    - "Sinti und Roma gehören seit Jahrhunderten zu dieser Gesellschaft, und die allermeisten sind sesshaft. An den Rand geraten Menschen, wenn man ihnen Wohnung, Schule und Arbeit verwehrt."
  empathy:
    - "Sinti und Roma hören, sie sollten dazugehören, und stehen dann vor verschlossenen Türen. Das immer wieder zu erleben ist zermürbend."
  question:
    - "Wie sollen Sinti und Roma dazugehören, wenn das Urteil über sie schon vorher feststeht? Zusammenleben beginnt damit, Menschen einzeln zu begegnen."
  warning:
    - "Solche Behauptungen liefern Vermietern und Betrieben die Ausrede, Sinti und Roma abzuweisen. So entsteht genau die Trennung, die man ihnen dann vorwirft."
indigenous_people.general:
  reason:
    - "Indigene Menschen wegen ihrer Herkunft abzuwerten ist Rassismus. Die Klischees über sie stammen aus der Kolonialzeit und sagen nichts darüber, wer sie wirklich sind."
    - "Indigene Völker haben ganz verschiedene Sprachen, Geschichten und Lebensweisen. Ein Urteil über alle zugleich kann nicht stimmen, es ist ein rassistisches Vorurteil."
  empathy:
    - "Viele indigene Familien tragen bis heute an Vertreibung und Zwangsanpassung. Solche Kommentare zeigen ihnen, dass die Verachtung von damals noch da ist."
  question:
    - "Wie viel von deinem Bild über indigene Menschen stammt von ihnen selbst? Über sie zu urteilen, nur weil sie indigen sind, ist Rassismus."
  warning:
    - "Rassismus gegen indigene Menschen macht es leichter, ihre Rechte zu übergehen. Er verstößt auch gegen die Regeln der Plattform und kann dich dein Konto kosten."
indigenous_people.insult:
  reason:
    - "Indigene Menschen herabzusetzen ist Rassismus und kein Beitrag zu irgendeiner Debatte. Zu einem Volk zu gehören ist nichts, wofür man Verachtung verdient."
  empathy:
    - "Indigenen Menschen wurde über Generationen beigebracht, sich für ihre Herkunft zu schämen. Solche Worte treffen genau diese Wunde."
  question:
    - "Was haben dir indigene Menschen getan, dass du so über sie schreibst? Respekt steht ihnen genauso zu wie dir, egal wie weit weg sie leben."
  warning:
    - "Indigene Menschen rassistisch zu beschimpfen kann zur Sperrung deines Kontos führen. Und jeder, der nach dir sucht, kann es später noch lesen."
indigenous_people.dehumanisation:
  reason:
    - "Indigene Menschen haben dieselbe Würde und dieselben Menschenrechte wie alle. Kolonialmächte haben das bestritten, um Landraub und Massenmord zu rechtfertigen."
  empathy:
    - "Indigene Menschen wurden in Deutschland einst in Völkerschauen ausgestellt. Ihre Nachkommen sollten nie wieder lesen müssen, dass man ihnen das Menschsein abspricht."
  question:
    - "Mit welchem Recht sprichst du indigenen Menschen ihre Würde ab? Sie gilt für alle gleich und kennt keine Abstufung nach Herkunft."
  warning:
    - "Entmenschlichende Sprache hat Völkermorde an indigenen Menschen vorbereitet. Wer sie heute benutzt, verharmlost Gewalt und verstößt gegen die Plattformregeln."
indigenous_people.mockery:
  reason:
    - "Spott über indigene Menschen wärmt koloniale Klischees auf und ist rassistisch. Mit ihrem wirklichen Leben haben diese Zerrbilder nichts zu tun."
  empathy:
    - "Viele indigene Familien haben ihre Sprache und Bräuche gegen Verbote und Strafen bewahrt. Es schmerzt sie, wenn daraus eine Lachnummer gemacht wird."
  question:
    - "Würdest du den Spruch auch vor indigenen Menschen bringen und ihnen die Pointe erklären? Herabsetzung bleibt Herabsetzung, auch mit einem Grinsen."
  warning:
    - "Wer indigene Menschen zur Witzfigur macht, trägt dazu bei, dass ihre Anliegen nicht ernst genommen werden. Den Preis dafür zahlen sie ganz real."
indigenous_people.exclusion:
  reason:
    - "Indigene Völker lebten auf ihrem Land, lange bevor die heutigen Staaten entstanden. Ihr Recht auf Heimat und Mitsprache ist international anerkannt."
  empathy:
    - "Viele indigene Familien wurden schon einmal vertrieben oder abgesondert. Solche Forderungen sind für sie keine Theorie, sondern Erinnerung."
  question:
    - "Mit welchem Recht sollte man indigene Menschen ausgerechnet in ihrer eigenen Heimat ausschließen? Gleiche Rechte stehen ihnen ohne Bedingungen zu."
  warning:
    - "Forderungen, indigene Menschen zu entrechten, spielen denen in die Hände, die sie bis heute von ihrem Land drängen. Auch Plattformen verbieten Aufrufe zur Ausgrenzung."
indigenous_people.violence:
  reason:
    - "Gewalt gegen indigene Menschen war immer Unrecht und ist es auch heute. Wer sie wünscht oder feiert, stellt das Lebensrecht anderer infrage."
  empathy:
    - "Indigene Gemeinschaften trauern bis heute um ermordete und verschwundene Angehörige. Ihnen noch mehr Gewalt zu wünschen ist grausam und nicht hinnehmbar."
  question:
    - "Wie viel Leid sollen indigene Menschen denn noch erfahren? Gewalt gegen sie ist durch nichts zu rechtfertigen, auch nicht in einem Kommentar."
  warning:
    - "Indigene Menschen werden bis heute getötet, weil sie ihr Land verteidigen. Solche Gewalt zu fordern oder zu billigen ist inakzeptabel und kann strafbar sein."
indigenous_people.inferiority:
  reason:
    - "Kein Volk steht über einem anderen, diese Rangordnung ist eine koloniale Erfindung. Indigene Menschen sind allen anderen ebenbürtig und müssen das niemandem beweisen."
  empathy:
    - "Indigene Kinder bekamen in Zwangsinternaten eingebläut, ihre Familien seien nichts wert. Viele von ihnen leben noch und hören hier dieselbe Botschaft."
  question:
    - "Wer hat eigentlich bestimmt, dass deine Lebensweise der Maßstab für alle ist? Indigene Menschen sind dir ebenbürtig und müssen das nicht beweisen."
  warning:
    - "Mit solchen Bildern wurde begründet, indigenen Familien Land und Kinder wegzunehmen. Wer sie wiederholt, hält diese Diskriminierung am Laufen."
indigenous_people.burden:
  reason:
    - "Die Rechte indigener Völker beruhen auf Verträgen, Urteilen und darauf, dass ihnen ihr Land genommen wurde. Etwas davon zurückzubekommen ist kein Geschenk."
  empathy:
    - "Viele indigene Gemeinden kämpfen bis heute um sauberes Wasser und ärztliche Versorgung. Solche Vorwürfe müssen für sie wie Hohn klingen."
  question:
    - "Würdest du es ein Privileg nennen, wenn du einen Teil deines geraubten Eigentums zurückbekämst? Indigene Menschen fordern ein, was ihnen zusteht."
  warning:
    - "Solche Neiderzählungen werden benutzt, um indigenen Gemeinschaften ihre Rechte streitig zu machen. Wer sie teilt, hilft dabei, altes Unrecht zu verlängern."
indigenous_people.denial:
  reason:
    - "Vertreibung, Massaker und Zwangsanpassung indigener Völker sind in den Akten der Kolonialmächte selbst belegt. Kein angeblicher Fortschritt macht daraus etwas anderes als Verbrechen."
  empathy:
    - "Indigene Familien kennen die Namen derer, die getötet oder als Kinder fortgebracht wurden. Wer das kleinredet, verletzt die Überlebenden ein zweites Mal."
  question:
    - "Würdest du das auch den Nachfahren der Herero und Nama ins Gesicht sagen? Die Kolonialverbrechen an indigenen Völkern sind belegt und nicht zu rechtfertigen."
  warning:
    - "Wer Verbrechen an indigenen Völkern leugnet oder schönredet, erschwert ihre Aufarbeitung. Und er macht es leichter, neues Unrecht hinzunehmen."
immigrants.general:
  reason:
    - "Eingewanderte und Geflüchtete pauschal abzuwerten ist Rassismus, egal wie man zur Migrationspolitik steht. Wo jemand geboren wurde, ist Zufall und sagt nichts über seinen Charakter."
    - "Eingewanderte und Geflüchtete haben ganz verschiedene Geschichten und oft nur gemeinsam, dass sie woanders geboren sind. Ein Urteil über alle ist deshalb ein rassistisches Vorurteil."
    - "Stimmung gegen Eingewanderte baut keine Wohnung, erhöht keine Rente und macht keine Straße sicherer. Rassismus liefert nur Sündenböcke und lässt die Probleme, wo sie sind."
    - "Die Menschenwürde hängt weder am Pass noch am Aufenthaltstitel. Das Grundgesetz schützt sie für Geflüchtete und Eingewanderte genauso wie für dich, und daran ändert auch Wut nichts."
    - "Wer anderswo neu anfängt, verdient Respekt statt Anfeindungen. Das galt für die vielen Deutschen, die ausgewandert oder geflohen sind, und es gilt für Eingewanderte hier genauso."
    - "Über Asyl und Einwanderung entscheiden Parlamente und Regierungen, dort gehört Kritik auch hin. Den Ärger an Eingewanderten und Geflüchteten auszulassen ist Rassismus und trifft die Falschen."
    - "Eingewanderte und Geflüchtete wollen, was alle wollen: sicher leben, ihr Auskommen haben, die Kinder aufwachsen sehen. Daraus ein Feindbild zu machen ist rassistisch und geht an ihrem Leben vorbei."
  empathy:
    - "Hier lesen Menschen mit, die selbst eingewandert oder geflüchtet sind, und ihre Kinder auch. Sie fragen sich danach, wer im Bus oder im Hausflur wohl genauso über sie denkt."
  question:
    - "Wie würdest du behandelt werden wollen, wenn du in einem anderen Land neu anfangen müsstest? Eingewanderte verdienen denselben Respekt, pauschale Abwertung ist Rassismus."
  warning:
    - "Stimmungsmache gegen Eingewanderte und Geflüchtete ermutigt die, die sie auf der Straße angreifen. Über Migration darf man streiten, Hetze gegen Menschen kann strafbar sein."
immigrants.insult:
  reason:
    - "Eingewanderte und Geflüchtete herabzuwürdigen ist Rassismus und kein Argument. Wie man auch zur Migrationspolitik steht, ein Geburtsort ist kein Grund für Verachtung."
    - "Man kann jede Position zur Migration vertreten, ohne einen einzigen Eingewanderten zu beschimpfen. Wo die Beleidigung anfängt, hört die Debatte auf, und übrig bleibt Rassismus."
    - "Von den Eingewanderten und Geflüchteten, die du beschimpfst, kennst du weder Namen noch Geschichte. Niemand verliert an einer Grenze den Anspruch, anständig behandelt zu werden."
  empathy:
    - "Viele Eingewanderte hören solche Worte, seit sie hier leben, oft auch vor ihren Kindern. Daran gewöhnt man sich nicht, auch nach Jahrzehnten in diesem Land."
  question:
    - "Würdest du das einem eingewanderten Nachbarn auch ins Gesicht sagen? Im Netz trifft es Menschen genauso, und ihre Herkunft ist kein Grund dafür."
  warning:
    - "Wer Eingewanderte oder Geflüchtete öffentlich beschimpft, kann sich strafbar machen. Gerichte haben für solche Kommentare schon empfindliche Geldstrafen verhängt."
immigrants.dehumanisation:
  reason:
    - "Geflüchtete und Eingewanderte sind Menschen, und ihre Würde hängt an keinem Pass. Der erste Artikel des Grundgesetzes gilt für jeden, ohne Ausnahme."
  empathy:
    - "Du schreibst über Menschen, die einen Namen haben und jemanden, der sich um sie sorgt. Viele Geflüchtete sind vor Leuten geflohen, die genau so über sie geredet haben."
  question:
    - "An welcher Grenze soll ein Mensch aufhören, ein Mensch zu sein? Eingewanderte und Geflüchtete haben dieselbe Würde wie du."
  warning:
    - "Geflüchteten und Eingewanderten das Menschsein abzusprechen kann als Volksverhetzung strafbar sein. Solche Sprache geht Angriffen auf Unterkünfte oft voraus."
immigrants.mockery:
  reason:
    - "Häme über Eingewanderte und Geflüchtete ersetzt kein Argument, sie macht nur Menschen klein. Ein rassistisches Vorurteil bleibt eines, auch in Ironie verpackt."
  empathy:
    - "In einem fremden Land neu anzufangen kostet Mut und oft alles, was man hatte. Eingewanderte und Geflüchtete merken genau, wenn man sich darüber lustig macht."
  question:
    - "Fändest du das noch lustig, wenn deine Familie in einem anderen Land neu anfangen müsste? Eingewanderte und Geflüchtete verdienen Respekt statt Häme."
  warning:
    - "Ständiger Hohn über Geflüchtete und Eingewanderte stumpft ab, bis ihr Leid niemanden mehr berührt. Auch Ironie schützt nicht davor, dass ein Beitrag auf dich zurückfällt."
immigrants.exclusion:
  reason:
    - "Eingewanderte und Geflüchtete pauschal loswerden oder entrechten zu wollen widerspricht dem Rechtsstaat. Über jeden Menschen wird einzeln und nach dem Gesetz entschieden, nicht nach Stimmung."
  empathy:
    - "Eingewanderte haben hier Freunde, Partner und Kinder, die morgens in die Schule um die Ecke gehen. Solche Forderungen machen ihnen Angst um ihr ganzes Leben."
  question:
    - "Wie wäre es für dich, wenn Fremde dir dein Zuhause streitig machen wollten? Eingewanderte sind Teil dieses Landes, und ihre Rechte hängen nicht von der Stimmung ab."
  warning:
    - "Vertreibungsparolen gegen Eingewanderte gingen den Brandanschlägen von Mölln und Solingen voraus. Wer damit zum Hass aufstachelt, kann sich strafbar machen."
immigrants.violence:
  reason:
    - "Nichts rechtfertigt es, Geflüchteten und Eingewanderten Gewalt oder den Tod zu wünschen oder ihr Leid zu feiern. Das Recht auf Leben gilt unabhängig von Pass und Aufenthaltsstatus."
  empathy:
    - "Viele Geflüchtete sind der Gewalt gerade erst entkommen und haben Angehörige verloren. Niemand sollte dort, wo er Schutz sucht, lesen müssen, dass man ihm Leid wünscht."
  question:
    - "Würdest du das auch schreiben, wenn du die Gesichter dieser Menschen vor dir hättest? Gewalt gegen Geflüchtete und Eingewanderte ist niemals hinnehmbar."
  warning:
    - "Gewalt gegen Geflüchtete oder Eingewanderte zu fordern oder zu bejubeln kann strafbar sein. Solche Worte ermutigen Täter und dürfen nicht normal werden."
immigrants.crime:
  reason:
    - "Für eine Straftat ist verantwortlich, wer sie begeht, und nicht Millionen Eingewanderte, die nichts damit zu tun haben. Ein Generalverdacht ist ungerecht und macht niemanden sicherer."
  empathy:
    - "Eingewanderte wollen abends genauso sicher nach Hause kommen wie du. Nach jeder Schlagzeile müssen sie zusätzlich fürchten, für die Tat eines Fremden angefeindet zu werden."
  question:
    - "Wenn ein Deutscher eine Straftat begeht, bist du dann mitschuldig? Für Eingewanderte und Geflüchtete gilt dasselbe wie für dich, jeder haftet nur für sich."
  warning:
    - "Der Generalverdacht gegen Eingewanderte hat schon zu Angriffen auf völlig Unbeteiligte geführt. Er hilft keinem Opfer und schafft nur neue."
immigrants.terrorism:
  reason:
    - "Viele Geflüchtete sind gerade vor Terror und Krieg geflohen. Die Schuld an einem Anschlag tragen die Täter und ihre Helfer, nicht Menschen mit demselben Herkunftsland."
  empathy:
    - "Manche Geflüchtete haben durch Terror ihre Familie und ihr Zuhause verloren. Mit den Mördern in einen Topf geworfen zu werden ist für sie kaum auszuhalten."
  question:
    - "Warum sollen Menschen für den Terror haften, vor dem viele von ihnen geflohen sind? Ein Generalverdacht gegen Geflüchtete ist ungerecht und schützt niemanden."
  warning:
    - "Wer Geflüchtete pauschal verdächtigt, verbreitet die Angst und Spaltung, auf die Terroristen aus sind. Ausbaden müssen das Familien, die nichts getan haben."
immigrants.sexual_danger:
  reason:
    - "Sexuelle Gewalt ist die Schuld des Täters, und meist kommt er aus dem Umfeld des Opfers. Eingewanderte pauschal zu verdächtigen schützt keine Frau und kein Kind."
  empathy:
    - "Eingewanderte Väter und Söhne spüren diesen Verdacht im Freibad, in der Bahn und auf dem Spielplatz. Und Betroffene erleben, wie ihr Leid für Stimmungsmache benutzt wird."
  question:
    - "Empört dich sexuelle Gewalt genauso, wenn der Täter von hier ist? Betroffene verdienen immer Rückhalt, und Eingewanderte verdienen keinen Generalverdacht."
  warning:
    - "Geflüchteten pauschal Sexualstraftaten zu unterstellen kann als Volksverhetzung strafbar sein. Solche Gerüchte bringen Unschuldige in Gefahr und lenken von echtem Schutz ab."
immigrants.burden:
  reason:
    - "Sozialleistungen richten sich nach Gesetz und Bedarf, einen Bonus fürs Einwandern gibt es nicht. Asylsuchende bekommen in der Regel sogar weniger als die normale Grundsicherung."
  empathy:
    - "Viele Geflüchtete warten in engen Unterkünften darauf, endlich arbeiten und selbst über ihr Leben bestimmen zu dürfen. Solche Vorwürfe treffen sie deshalb besonders."
  question:
    - "Welche Rente steigt, wenn es einer geflüchteten Familie schlechter geht? Menschen mit wenig Geld gegeneinander auszuspielen hilft keinem von ihnen."
  warning:
    - "Neidgerüchte über Geflüchtete und Eingewanderte verbreiten sich schneller als jede Richtigstellung. Sie schaffen keine einzige Wohnung, aber Wut auf die Leute nebenan."
immigrants.jobs:
  reason:
    - "Eingewanderte haben dasselbe Interesse an sicheren Jobs und fairen Löhnen wie alle Beschäftigten. Gegen Lohndrückerei helfen Tarifverträge und Kontrollen, keine Sündenböcke."
  empathy:
    - "Eingewanderte stehen in derselben Schicht und sorgen sich genauso um ihren Arbeitsplatz. Es kränkt, von den eigenen Kollegen als Gegner gesehen zu werden."
  question:
    - "Wer entscheidet denn über Löhne und Stellen, der eingewanderte Kollege oder die Geschäftsführung? Den Ärger bei ihm abzuladen trifft den Falschen."
  warning:
    - "Wo sich Beschäftigte nach Herkunft spalten lassen, wird Lohndrückerei leichter. Stimmung gegen Eingewanderte schadet am Ende der ganzen Belegschaft."
immigrants.takeover:
  reason:
    - "Menschen wandern aus ganz eigenen Gründen ein, wegen Arbeit, Liebe oder Krieg. Dahinter einen Angriff oder geheimen Plan zu sehen ist ein Verschwörungsmythos."
  empathy:
    - "Eingewanderte Familien wünschen sich eine Wohnung, gute Nachbarn und eine Zukunft für ihre Kinder. Es macht Angst, dafür wie ein Feind beschrieben zu werden."
  question:
    - "Wie sollen sich Millionen Eingewanderte abgesprochen haben, die einander gar nicht kennen? Wer neue Nachbarn bekommt, wird dadurch weder erobert noch ersetzt."
  warning:
    - "Auf diese Erzählung über Eingewanderte haben sich die Attentäter von Christchurch und Halle berufen. Wer sie verbreitet, redet anderen ein, Gewalt sei Notwehr."
immigrants.disease:
  reason:
    - "Erreger fragen nicht nach dem Pass, und Sauberkeit ist keine Frage der Herkunft. Eingewanderte so abzustempeln ist ein altes rassistisches Muster und schützt niemanden."
  empathy:
    - "Es ist demütigend, wegen der eigenen Herkunft mit Abscheu behandelt zu werden. Eingewanderte und Geflüchtete erleben das im Bus, im Wartezimmer und oft vor ihren Kindern."
  question:
    - "Sprichst du über Urlauber, die aus denselben Ländern zurückkommen, auch so? Eingewanderte zum Risiko zu erklären ist kein Gesundheitsschutz, sondern Rassismus."
  warning:
    - "Solches Stigma hält Eingewanderte davon ab, zum Arzt zu gehen, und schadet damit allen. Mit denselben Bildern wurde schon oft die Verfolgung von Minderheiten vorbereitet."
immigrants.dishonesty:
  reason:
    - "Ob jemand Schutz braucht, wird im Asylverfahren für jeden Fall einzeln geprüft. Verfolgung sieht man Geflüchteten weder am Alter noch an der Kleidung oder am Handy an."
  empathy:
    - "Viele Geflüchtete können über das Erlebte kaum sprechen, nicht einmal mit ihren Nächsten. Wenn Fremde ihnen dann die Not absprechen, trifft sie das hart."
  question:
    - "Was müsste passieren, damit du dein Zuhause und deine Familie zurücklässt? Über die Gründe von Geflüchteten kann niemand urteilen, der ihre Geschichte nicht kennt."
  warning:
    - "Pauschales Misstrauen gegen Geflüchtete untergräbt den Schutz, von dem Menschenleben abhängen. Wem nicht geglaubt wird, dem drohen im schlimmsten Fall Folter oder Tod."
immigrants.integration:
  reason:
    - "Eingewanderte lernen hier jeden Tag Deutsch, schließen Freundschaften und werden heimisch, nur macht das keine Schlagzeilen. Niemand verliert seine Kultur, weil nebenan jemand anders lebt."
  empathy:
    - "Viele Eingewanderte pauken nach Feierabend Grammatik und trauen sich trotz Akzent ins Gespräch. Solche Kommentare sagen ihnen, dass es nie genug sein wird."
  question:
    - "Wie schnell würdest du in einem Land ankommen, in dem man so über dich schreibt? Eingewanderte brauchen dafür Zeit und offene Türen statt Pauschalurteile."
  warning:
    - "Wer Eingewanderten ständig sagt, dass sie nicht hierher passen, erschwert genau das Ankommen, das er verlangt. Ablehnung treibt Menschen in den Rückzug."
immigrants.inferiority:
  reason:
    - "Verstand und Können hängen nicht vom Geburtsland ab. Eingewanderte haben so verschiedene Lebenswege wie alle anderen, und der Wert eines Menschen steht in keinem Zeugnis."
  empathy:
    - "Viele Eingewanderte erleben, dass ihr Abschluss nicht zählt und man mit ihnen wie mit Kindern redet. Solche Sätze machen ein ganzes gelebtes Leben klein."
  question:
    - "Wie gut könntest du in einer fremden Sprache zeigen, was in dir steckt? Eingewanderte nach ihrer Herkunft einzustufen ist rassistisch."
  warning:
    - "Dieses Vorurteil sorgt dafür, dass Kindern von Eingewanderten schon in der Schule weniger zugetraut wird. So werden Lebenswege verbaut, bevor sie begonnen haben."
immigrants.rescue:
  reason:
    - "Menschen aus Seenot zu retten ist nach internationalem Seerecht Pflicht. Wer Geflüchteten hilft, schützt Leben, und über Asyl wird danach in einem Verfahren entschieden."
  empathy:
    - "In den Booten sitzen Geflüchtete, auf deren Anruf zu Hause jemand wartet. Viele Familien erfahren nie, wo ihre Kinder geblieben sind, und jede Hilfe erspart einigen dieses Leid."
  question:
    - "Würdest du wollen, dass man erst nach Papieren fragt, wenn dein Kind in Lebensgefahr ist? Geflüchteten in Not zu helfen ist richtig, egal wie man zur Asylpolitik steht."
  warning:
    - "Wer Hilfe für Geflüchtete verteufelt, macht Helfende zur Zielscheibe von Drohungen. Und wo Rettung ausbleibt, sterben Menschen."
immigrants.belonging:
  reason:
    - "Wer die deutsche Staatsangehörigkeit hat, ist deutsch, ob durch Geburt oder Einbürgerung. Eingewanderte und ihre Kinder gehören dazu, Bürger zweiter Klasse kennt das Grundgesetz nicht."
  empathy:
    - "Kinder von Eingewanderten träumen auf Deutsch und haben Heimweh nach Dortmund oder Leipzig. Es tut weh, wenn Fremde ihnen dieses Zuhause absprechen."
  question:
    - "Warum sollen Eingewanderte und ihre Kinder immer wieder beweisen, dass sie dazugehören? Wer Zugehörigkeit an der Abstammung festmacht, urteilt rassistisch."
  warning:
    - "Bürger nach Abstammung zu sortieren verletzt die Menschenwürde, das hat das Bundesverfassungsgericht klargestellt. Solches Denken macht Eingewanderte und ihre Kinder zur Zielscheibe."
gay_people.general:
  reason:
    - "Lesben und Schwule abzuwerten ist Homophobie. Die sexuelle Orientierung sucht sich niemand aus, sie schadet niemandem und sagt nichts über den Charakter."
    - "Lesbische, schwule und bisexuelle Menschen sind so verschieden wie alle anderen und haben dieselbe Würde. Ein Urteil allein wegen ihrer Orientierung ist ein homophobes Vorurteil."
  empathy:
    - "Hier lesen auch lesbische und schwule Jugendliche mit, die sich noch niemandem anvertraut haben. Nach solchen Kommentaren bleiben sie mit ihrer Angst noch länger allein."
  question:
    - "Was ändert sich an deinem Leben, wenn andere lesbisch oder schwul sind? Sie dafür abzuwerten ist homophob und durch nichts begründet."
  warning:
    - "Homophobe Kommentare bestärken die, die Lesben und Schwule auf der Straße anfeinden. Sie verstoßen gegen die Regeln der Plattform und können strafbar sein."
gay_people.insult:
  reason:
    - "Lesben und Schwule herabzusetzen oder ihre Orientierung als Schimpfwort zu benutzen ist homophob. Niemand verdient Verachtung dafür, wen er liebt."
  empathy:
    - "Viele Lesben und Schwule haben solche Worte ihre ganze Schulzeit lang gehört. Sie treffen auch die, die gar nicht gemeint waren und still mitlesen."
  question:
    - "Würdest du das auch schreiben, wenn sich morgen jemand aus deiner Familie outet? Lesben und Schwule verdienen Respekt, auch wenn du sie nicht kennst."
  warning:
    - "Homophobe Beschimpfungen können als Beleidigung strafbar sein, auch online. Hass auf Lesben und Schwule kann dabei strafverschärfend wirken."
gay_people.dehumanisation:
  reason:
    - "Lesben und Schwule sind Menschen mit derselben Würde wie du. Wohin es führt, das zu bestreiten, zeigt die Verfolgung Homosexueller im Nationalsozialismus."
  empathy:
    - "Du schreibst über Töchter, Söhne und beste Freunde, die lesbisch oder schwul sind. Viele haben Jahre gebraucht, um solche Worte nicht mehr über sich selbst zu glauben."
  question:
    - "Mit welchem Recht sprichst du Menschen die Würde ab, weil sie lesbisch oder schwul sind? Sie ist unantastbar, genau wie deine."
  warning:
    - "Lesben und Schwule zu entmenschlichen kann als Volksverhetzung strafbar sein. Solche Worte nehmen Schlägern die letzten Skrupel."
gay_people.mockery:
  reason:
    - "Spott über Lesben und Schwule ist Homophobie, auch wenn er als Spaß daherkommt. Er macht Menschen dafür klein, wen sie lieben, und hält alte Vorurteile am Leben."
  empathy:
    - "Lesbische und schwule Jugendliche achten genau darauf, wer bei solchen Sprüchen lacht. Daran entscheiden sie, vor wem sie sich weiter verstecken."
  question:
    - "Was genau ist komisch daran, dass jemand lesbisch oder schwul ist? Ohne das Vorurteil bleibt von der Pointe nichts übrig."
  warning:
    - "Mit solchen Sprüchen fängt das Mobbing gegen Lesben und Schwule in Klassen und Umkleiden an. Im Job können sie als Belästigung gelten und eine Abmahnung bringen."
gay_people.exclusion:
  reason:
    - "Lesben und Schwule haben dasselbe Recht wie alle, offen zu leben und überall dabei zu sein. Grundrechte hängen nicht davon ab, wen man liebt oder wem das gefällt."
  empathy:
    - "Ältere schwule Männer haben in Deutschland noch erlebt, dass ihre Liebe strafbar war. Solche Forderungen holen die Angst von damals zurück."
  question:
    - "Auf welches deiner Rechte würdest du verzichten, weil Fremde deine Beziehung nicht mögen? Von Lesben und Schwulen kann das auch niemand verlangen."
  warning:
    - "Aufrufe zur Ausgrenzung drängen Lesben und Schwule dazu, sich wieder zu verstecken. Sie etwa im Beruf zu benachteiligen kann gegen das Gleichbehandlungsgesetz verstoßen."
gay_people.violence:
  reason:
    - "Gewalt gegen Lesben und Schwule ist ein Verbrechen, und nichts rechtfertigt es, sie zu wünschen oder zu feiern. Jeder Mensch hat das Recht, ohne Angst zu lieben."
  empathy:
    - "Viele lesbische und schwule Paare schauen sich erst um, bevor sie sich an der Hand nehmen. Das Gerede von Gewalt ist der Grund dafür, und das ist nicht hinnehmbar."
  question:
    - "Soll wirklich jemand leiden oder sterben, weil er einen anderen Menschen liebt? Für Gewalt gegen Lesben und Schwule gibt es keine Entschuldigung."
  warning:
    - "Wer Gewalt gegen Lesben und Schwule androht, fordert oder bejubelt, kann sich strafbar machen. Solche Angriffe passieren wirklich, und niemand darf dazu ermutigen."
gay_people.illness:
  reason:
    - "Lesbisch oder schwul zu sein ist eine normale Variante menschlicher Sexualität, darin ist sich die Medizin einig. Was der Gesundheit schadet, sind Ausgrenzung und Umpolungsversuche."
  empathy:
    - "Viele Lesben und Schwule haben jahrelang geglaubt, mit ihnen stimme etwas nicht. Besser ging es ihnen erst, als sie angenommen wurden, wie sie sind."
  question:
    - "Könnte dir jemand deine eigene Orientierung abtrainieren? Bei Lesben und Schwulen geht das genauso wenig, und es gibt auch keinen Grund dafür."
  warning:
    - "Solche Aussagen treiben junge Lesben und Schwule in angebliche Therapien, die schweren Schaden anrichten. Bei Minderjährigen sind die in Deutschland deshalb verboten."
gay_people.unnatural:
  reason:
    - "Gleichgeschlechtliche Liebe gibt es quer durch alle Zeiten und Kulturen, sie gehört zum Menschsein. Lesben und Schwule schaden niemandem, indem sie lieben."
  empathy:
    - "Lesbische und schwule Paare teilen Frühstück, Sorgen und Urlaubspläne wie andere auch. Es verletzt, wenn Fremde das Schönste in ihrem Leben in den Schmutz ziehen."
  question:
    - "Wem schadet es, wenn zwei Erwachsene einander lieben? Dass dir etwas fremd ist, macht Lesben und Schwule nicht zu schlechteren Menschen."
  warning:
    - "Mit solchen Begriffen wurden schwule Männer in Deutschland jahrzehntelang ins Gefängnis gebracht. Heute liefern sie Schlägern die Rechtfertigung für Angriffe auf Lesben und Schwule."
gay_people.religion:
  reason:
    - "Viele Lesben und Schwule sind selbst gläubig, und viele Gemeinden segnen ihre Liebe. Religionsfreiheit schützt deinen Glauben, gibt aber niemandem das Recht, andere herabzusetzen."
  empathy:
    - "Gläubige Lesben und Schwule haben oft Angst, Familie und Gemeinde auf einmal zu verlieren. Solche Worte treffen sie dort, wo sie eigentlich Trost suchen."
  question:
    - "Wie passt es zu Nächstenliebe und Barmherzigkeit, Fremde öffentlich zu verurteilen? Lesben und Schwule haben dieselbe Würde wie jeder Gläubige."
  warning:
    - "Religiöse Verurteilung zerreißt Familien und stürzt junge Lesben und Schwule in Verzweiflung. Die Berufung auf den Glauben macht diesen Schaden nicht kleiner."
gay_people.sexual_danger:
  reason:
    - "Dieser Verdacht gegen Lesben und Schwule ist eine alte Verleumdung und schützt kein einziges Kind. Kinderschutz heißt, Kindern zuzuhören und auf Verhalten zu achten, nicht auf die Orientierung."
  empathy:
    - "Wegen dieses Verdachts verschweigen lesbische Erzieherinnen und schwule Lehrer bis heute, mit wem sie leben. Kaum eine Unterstellung verletzt so tief."
  question:
    - "Welches Kind wird sicherer, wenn du Lesben und Schwule verdächtigst? Kinderschutz achtet auf Verhalten und Warnzeichen, nicht darauf, welche Erwachsenen einander lieben."
  warning:
    - "Lesben und Schwulen pauschal Verbrechen an Kindern zu unterstellen kann strafbar sein. Es gefährdet Unschuldige und lenkt den Blick von echten Tätern ab."
gay_people.conspiracy:
  reason:
    - "Eine sexuelle Orientierung lässt sich niemandem beibringen, weder im Unterricht noch im Fernsehen. Lesben und Schwule kommen dort vor, weil es sie im echten Leben gibt."
  empathy:
    - "Viele Lesben und Schwule dachten als Jugendliche, sie seien ganz allein auf der Welt. Eine einzige Figur in einem Buch oder Film kann diese Einsamkeit beenden."
  question:
    - "Hat dir deine eigene Orientierung etwa ein Film oder ein Schulbuch beigebracht? Lesben und Schwulen auch nicht, sie sind heute nur sichtbarer als früher."
  warning:
    - "Mit dieser Erzählung werden in Russland Lesben und Schwule zum Schweigen gebracht und verfolgt. Wer sie verbreitet, bereitet solchen Verboten auch hier den Boden."
gay_people.family:
  reason:
    - "Kinder brauchen Liebe und Verlässlichkeit, und die geben lesbische und schwule Eltern genauso. Ihre Ehen sind in Deutschland gleichgestellt und nehmen keiner anderen Familie etwas weg."
  empathy:
    - "Kinder mit zwei Müttern oder zwei Vätern lieben ihre Eltern wie andere auch. Was ihnen wehtut, sind Fremde, die ihre Familie schlechtreden."
  question:
    - "Was verliert deine Familie, wenn zwei Frauen oder zwei Männer füreinander sorgen? Lesben und Schwule haben dasselbe Recht auf Ehe und Familie."
  warning:
    - "Solche Aussagen landen als Hänselei bei den Kindern lesbischer und schwuler Eltern. Sie schaden also genau denen, um deren Wohl es angeblich geht."
gay_people.disease:
  reason:
    - "Lesben und Schwule so abzustempeln ist ein homophobes Vorurteil und kein Gesundheitsschutz. Infektionen können jeden treffen, und dagegen helfen Aufklärung, Tests und Behandlung."
  empathy:
    - "Viele schwule Männer haben in der Aidskrise Partner und Freunde beerdigt und wurden dafür noch geächtet. Solche Sätze reißen diese Trauer wieder auf."
  question:
    - "Was weißt du über das Privatleben von Menschen, die du nie getroffen hast? Lesben und Schwule so abzustempeln ist ein Vorurteil und keine Gesundheitsvorsorge."
  warning:
    - "Stigma gegen Lesben und Schwule hält Menschen von Beratung und Tests ab. Und alle anderen wiegt es in falscher Sicherheit."
gay_people.victimhood:
  reason:
    - "Lesben und Schwule wollen nur, was für andere selbstverständlich ist, nämlich offen und sicher leben. Den CSD gibt es, weil sie dafür verfolgt wurden und bis heute angegriffen werden."
  empathy:
    - "Viele Lesben und Schwule haben sich jahrelang versteckt und jedes Wort abgewogen. Sich einmal ohne Angst zu zeigen bedeutet ihnen mehr, als man von außen ahnt."
  question:
    - "Stören dich Hochzeitsfotos und Händchenhalten bei Heteropaaren auch? Wenn Lesben und Schwule dasselbe tun, ist das Gleichberechtigung und kein Sonderrecht."
  warning:
    - "Wer Sichtbarkeit zur Provokation erklärt, liefert die Ausrede für Angriffe auf Lesben und Schwule. Manche CSDs können schon heute nur unter starkem Polizeischutz stattfinden."
trans_people.general:
  reason:
    - "Menschen abzuwerten, weil sie trans sind, ist transfeindlich. Sie nehmen mit ihrem Leben niemandem etwas weg und haben denselben Anspruch auf Respekt wie du."
    - "Trans Menschen sind so verschieden wie alle anderen, und ihr Geschlecht sagt nichts über ihren Charakter. Ein Pauschalurteil über sie ist ein transfeindliches Vorurteil."
  empathy:
    - "Trans Menschen lesen fast jeden Tag, wie Fremde über ihr Leben urteilen. Dabei wollen sie einfach arbeiten, Freunde treffen und abends sicher nach Hause kommen."
  question:
    - "Was wird in deinem Leben schlechter, wenn trans Menschen ihres in Ruhe führen? Sie dafür anzugehen ist transfeindlich und hat keinen guten Grund."
  warning:
    - "Transfeindliche Kommentare tragen dazu bei, dass trans Menschen auf der Straße bedrängt werden. Je nach Inhalt können sie auch strafbar sein."
trans_people.insult:
  reason:
    - "Trans Menschen herabzuwürdigen ist kein Standpunkt, sondern Transfeindlichkeit. Man muss das Leben eines anderen nicht verstehen, um ihn anständig zu behandeln."
  empathy:
    - "Viele trans Menschen wappnen sich schon gegen solche Worte, bevor sie morgens aus dem Haus gehen. Jede weitere Anfeindung macht diesen Schritt schwerer."
  question:
    - "Was gibt dir das Recht, Menschen herabzusetzen, nur weil sie trans sind? Sie leben ihr eigenes Leben, und für solche Verachtung gibt es keinen Grund."
  warning:
    - "Trans Menschen zu beschimpfen kann als Beleidigung strafbar sein. Betroffene haben vor deutschen Gerichten auch schon Entschädigungen erstritten."
trans_people.dehumanisation:
  reason:
    - "Trans Menschen haben Namen, Familien und dieselbe unantastbare Würde wie du. Die muss sich niemand verdienen, und kein Kommentar kann sie ihnen nehmen."
  empathy:
    - "Deine Worte treffen trans Menschen, die von ihren Eltern, Partnern und Freunden geliebt werden. Sie alle lesen mit, wenn jemand ihnen das Menschsein abspricht."
  question:
    - "Könntest du das wiederholen, wenn dir ein trans Mensch am Tisch gegenübersäße? Seine Würde ist dieselbe wie deine."
  warning:
    - "Wer trans Menschen entmenschlicht, senkt die Hemmschwelle für Gewalt gegen sie. Solche Angriffe auf die Menschenwürde können strafbar sein."
trans_people.mockery:
  reason:
    - "Für trans Menschen ist ihr Geschlecht kein Gag, sondern ihr Leben. Spott darüber widerlegt nichts und macht nur eine kleine Minderheit zur Zielscheibe."
  empathy:
    - "Die Angst, ausgelacht zu werden, hält viele trans Menschen jahrelang vom Coming-out ab. Solche Sprüche bestätigen genau diese Angst."
  question:
    - "Wäre das noch lustig, wenn dein eigenes Kind trans wäre und mitlesen würde? Menschen vorzuführen ist verletzend, auch wenn es als Witz gemeint ist."
  warning:
    - "Häme über trans Menschen zieht schnell Nachahmer an, und aus einem Spruch wird Mobbing. Den Anfang davon kann später jeder unter deinem Profil nachlesen."
trans_people.exclusion:
  reason:
    - "Trans Menschen haben dasselbe Recht auf Arbeit, Schutz und ein öffentliches Leben wie alle. Das Grundgesetz schützt auch die geschlechtliche Identität."
  empathy:
    - "Viele trans Menschen verzichten aus Angst schon jetzt auf Schwimmbad, Verein oder Reisen. Solche Forderungen machen ihre Welt noch enger."
  question:
    - "Wo sollen trans Menschen denn leben, lernen und arbeiten, wenn nicht mitten unter allen anderen? Sie gehören dazu und brauchen dafür keine Erlaubnis."
  warning:
    - "Aufrufe zur Ausgrenzung kosten trans Menschen Jobs, Wohnungen und Sicherheit. Sie etwa im Beruf zu benachteiligen ist in Deutschland verboten."
trans_people.violence:
  reason:
    - "Gewalt gegen trans Menschen ist durch nichts zu rechtfertigen, und niemandem wünscht man den Tod. Keine Meinungsverschiedenheit steht über dem Recht auf Leben."
  empathy:
    - "Viele trans Menschen planen ihren Heimweg danach, wo sie am wenigsten Angst haben müssen. Ihnen Gewalt oder den Tod zu wünschen ist grausam und nicht hinnehmbar."
  question:
    - "Was, wenn das jemand liest, der ohnehin kurz davor ist, zuzuschlagen? Gewalt gegen trans Menschen darf niemand herbeireden oder beklatschen."
  warning:
    - "Gewalt gegen trans Menschen zu fordern oder zu feiern ist inakzeptabel und kann strafbar sein. In Münster starb Malte, ein junger trans Mann, nach einem Angriff beim CSD."
trans_people.illness:
  reason:
    - "Trans zu sein gehört zur menschlichen Vielfalt, und die Weltgesundheitsorganisation führt es nicht mehr als psychische Störung. Was trans Menschen belastet, ist oft die Ablehnung."
  empathy:
    - "Trans Menschen haben meist jahrelang über sich nachgedacht, bevor sie es jemandem sagen. Es ist demütigend, wenn Fremde ihnen dann das Urteilsvermögen absprechen."
  question:
    - "Worauf stützt du deine Ferndiagnose über Menschen, die du nie gesprochen hast? Trans Menschen kennen sich selbst besser als jede Kommentarspalte."
  warning:
    - "Solche Etiketten führten dazu, dass trans Menschen bevormundet und gegen ihren Willen behandelt wurden. Heute schrecken sie Betroffene davon ab, sich jemandem anzuvertrauen."
trans_people.identity:
  reason:
    - "Trans Menschen wissen selbst am besten, wer sie sind. Auch das Bundesverfassungsgericht erkennt an, dass Geschlecht nicht allein von körperlichen Merkmalen abhängt."
  empathy:
    - "Viele trans Menschen haben lange darum gekämpft, mit dem richtigen Namen angesprochen zu werden. Es zermürbt, sich das jeden Tag von Fremden absprechen zu lassen."
  question:
    - "Warum solltest du besser wissen, wer jemand ist, als dieser Mensch selbst? Trans Menschen richtig anzusprechen kostet dich nichts und gehört zum Anstand."
  warning:
    - "Trans Menschen gezielt ihr Geschlecht abzusprechen kann ihr Persönlichkeitsrecht verletzen. Deutsche Gerichte haben solche Äußerungen schon untersagt."
trans_people.children:
  reason:
    - "Kein Kind wird trans, weil es von trans Menschen erfährt oder welche kennt. Aufklärung hilft Kindern, andere zu respektieren und sich mit eigenen Fragen jemandem anzuvertrauen."
  empathy:
    - "Auch trans Jugendliche sind Kinder, die Schutz brauchen, und ihre Eltern machen sich keine Entscheidung leicht. Solche Vorwürfe lassen diese Familien noch mehr allein."
  question:
    - "Gilt deine Sorge auch den Kindern, die gemobbt werden, weil sie trans sind? Ein Generalverdacht gegen trans Menschen schützt kein einziges Kind."
  warning:
    - "Solche Vorwürfe führen zu Drohungen gegen trans Menschen, Lehrkräfte und Beratungsstellen. Darunter leiden zuerst die Jugendlichen, die dort Hilfe suchen."
trans_people.sexual_danger:
  reason:
    - "Trans Menschen wollen Toiletten und Umkleiden einfach in Ruhe benutzen wie alle anderen. Übergriffe sind strafbar, egal wer sie begeht, und rechtfertigen keinen Generalverdacht."
  empathy:
    - "Manche trans Menschen trinken unterwegs kaum etwas, um keine öffentliche Toilette zu brauchen. Sie haben selbst Angst vor Übergriffen und werden dazu noch verdächtigt."
  question:
    - "Warum sollen trans Menschen unter Verdacht stehen, ohne etwas getan zu haben? Für einen Übergriff ist allein verantwortlich, wer ihn begeht."
  warning:
    - "Dieser Verdacht führt dazu, dass trans Menschen und alle, die man dafür hält, bedrängt werden. Einer Person grundlos Übergriffe zu unterstellen kann zudem strafbar sein."
trans_people.conspiracy:
  reason:
    - "Trans Menschen gab es lange vor dem Internet und in den verschiedensten Kulturen. Sie sind heute sichtbarer, weil sich weniger von ihnen verstecken müssen."
  empathy:
    - "Viele trans Menschen riskieren mit ihrem Coming-out Freundschaften, Familie und Job. Es verletzt, wenn dieser schwere Schritt als Laune oder Kampagne abgetan wird."
  question:
    - "Wer würde Anfeindungen und jahrelange Hürden auf sich nehmen, nur um irgendwo mitzumachen? Trans Menschen wollen ihr eigenes Leben führen und nicht deines ändern."
  warning:
    - "Wer aus trans Menschen eine finstere Bewegung macht, lässt Angriffe auf sie wie Gegenwehr aussehen. Getroffen werden dann einzelne Personen in ihrem Alltag."
trans_people.sport:
  reason:
    - "Trans Menschen treiben Sport aus Freude daran, und die Teilnahmeregeln legen die Verbände fest. Wer nach diesen Regeln antritt, verdient denselben Respekt wie alle am Start."
  empathy:
    - "Die meisten trans Menschen im Sport wollen einfach mit ihrem Team trainieren. Wegen solcher Vorwürfe geben viele auf, was ihnen Halt und Freunde gegeben hat."
  question:
    - "Glaubst du wirklich, jemand stellt für einen Pokal sein ganzes Leben um? Über Regeln kann man sachlich reden, ohne trans Menschen böse Absichten zu unterstellen."
  warning:
    - "Solche Kampagnen treffen trans Menschen und jede Sportlerin, die nicht ins Klischee passt. Am Ende werden schon Mädchen im Verein wegen ihres Körpers verdächtigt."
trans_people.unnatural:
  reason:
    - "Trans Menschen gab und gibt es in den verschiedensten Kulturen, sie gehören zur menschlichen Vielfalt. Ihr Körper ist ihre Sache und kein Anlass für Verachtung."
  empathy:
    - "Viele trans Menschen haben lange gebraucht, um sich im eigenen Körper zu Hause zu fühlen. Solche Worte zielen genau auf diesen mühsam gefundenen Frieden."
  question:
    - "Was geht dich der Körper oder das Privatleben fremder Leute an? Trans Menschen schaden niemandem, indem sie so leben, wie es ihnen entspricht."
  warning:
    - "Wer Abscheu gegen trans Menschen schürt, macht Übergriffe auf sie wahrscheinlicher. Gegen eine Person gerichtet können solche Worte als Beleidigung strafbar sein."
disabled_people.general:
  reason:
    - "Menschen mit Behinderung abzuwerten ist behindertenfeindlich und durch nichts begründet. Würde und Rechte hängen nicht davon ab, was jemand kann oder welche Unterstützung er braucht."
    - "Menschen mit Behinderung sind so verschieden wie alle anderen, und keine Diagnose beschreibt eine ganze Person. Wer sie darauf reduziert, verbreitet behindertenfeindliche Vorurteile."
  empathy:
    - "Menschen mit Behinderung stoßen jeden Tag auf Hürden, und solche Kommentare sind eine weitere. Viele belastet die Abwertung mehr als die Behinderung selbst."
  question:
    - "Würdest du so auch reden, wenn es morgen dich oder jemanden aus deiner Familie beträfe? Menschen mit Behinderung verdienen schon heute Respekt statt Behindertenfeindlichkeit."
  warning:
    - "Behindertenfeindliche Kommentare drängen Menschen mit Behinderung aus dem öffentlichen Leben. Sie verstoßen gegen die Regeln der Plattform und können strafbar sein."
disabled_people.insult:
  reason:
    - "Eine Behinderung ist kein Makel und kein Grund, jemanden herabzusetzen. Wer Menschen mit Behinderung beschimpft, hat damit in der Sache noch nichts gesagt."
  empathy:
    - "Viele Menschen mit Behinderung kennen solche Worte seit ihrer Schulzeit. Man gewöhnt sich nicht daran, man lernt nur, den Schmerz nicht zu zeigen."
  question:
    - "Was gewinnst du, wenn du Menschen mit Behinderung kleinmachst? Sie haben denselben Anspruch auf einen anständigen Ton wie du."
  warning:
    - "Menschen wegen ihrer Behinderung zu beschimpfen kann strafbar sein. So ein Kommentar ist schnell geschrieben und als Screenshot sehr lange haltbar."
disabled_people.dehumanisation:
  reason:
    - "Menschen mit Behinderung haben die volle Menschenwürde, unabhängig davon, was sie können oder welche Hilfe sie brauchen. Die Nazis haben das bestritten und sie massenhaft ermordet."
  empathy:
    - "Menschen mit Behinderung lieben, streiten, lachen und lesen hier mit. Es ist tief verletzend, wenn jemand über sie schreibt, als wäre da niemand."
  question:
    - "Wärst du nach einem Unfall weniger Mensch als heute? Die Würde von Menschen mit Behinderung ist so unantastbar wie deine."
  warning:
    - "Menschen mit Behinderung das Menschsein abzusprechen kann als Volksverhetzung strafbar sein. Solche Sprache macht es leichter, bei Gewalt gegen sie wegzusehen."
disabled_people.mockery:
  reason:
    - "Menschen mit Behinderung vorzuführen ist kein Humor, sondern Herabsetzung. Wie sich jemand bewegt, spricht oder denkt, macht ihn nicht zur Pointe."
  empathy:
    - "Viele Menschen mit Behinderung werden angestarrt und nachgeäfft, seit sie denken können. Manche gehen wegen solchen Spotts kaum noch unter Leute."
  question:
    - "Lachst du hier mit Menschen mit Behinderung oder über sie? Ein Spaß, der nur mit ihrer Demütigung funktioniert, ist keiner."
  warning:
    - "Spott im Netz wird zur Vorlage für das Mobbing von Kindern mit Behinderung. Auch Plattformen verbieten es, Menschen wegen einer Behinderung lächerlich zu machen."
disabled_people.exclusion:
  reason:
    - "Niemand darf wegen seiner Behinderung benachteiligt werden, so steht es im Grundgesetz. Menschen mit Behinderung gehören überall dazu, wo alle anderen auch sind."
  empathy:
    - "Menschen mit Behinderung wurden lange in Anstalten vor der Welt versteckt. Sie haben hart für ihren Platz gekämpft und lesen nun, dass er ihnen wieder genommen werden soll."
  question:
    - "Würdest du aus dem öffentlichen Leben verschwinden wollen, wenn du morgen eine Behinderung hättest? Teilhabe ist ein Menschenrecht und kein Gefallen."
  warning:
    - "Wo Menschen mit Behinderung abgesondert werden, bleiben Gewalt und Vernachlässigung leichter unentdeckt. Wer Ausgrenzung fordert, nimmt diese Folgen in Kauf."
disabled_people.violence:
  reason:
    - "Gewalt gegen Menschen mit Behinderung ist ein Verbrechen, und ihnen den Tod zu wünschen ist durch nichts zu entschuldigen. Ihr Recht auf Leben gilt ohne jede Bedingung."
  empathy:
    - "Menschen mit Behinderung erleben besonders oft Gewalt, häufig dort, wo sie auf Hilfe angewiesen sind. Solche Worte machen ihnen echte Angst und sind nicht hinnehmbar."
  question:
    - "Ist dir bewusst, dass Menschen mit Behinderung in Deutschland schon einmal planmäßig ermordet wurden? Gewalt gegen sie darf niemand fordern oder gutheißen."
  warning:
    - "Wer Gewalt gegen Menschen mit Behinderung androht oder billigt, kann sich strafbar machen. Solche Worte ermutigen Täter, und dafür gibt es keine Entschuldigung."
disabled_people.burden:
  reason:
    - "Der Wert eines Menschen lässt sich nicht in Euro ausrechnen. Unterstützung für Menschen mit Behinderung ist ein Recht, und derselbe Sozialstaat fängt auch dich auf, wenn du ihn brauchst."
  empathy:
    - "Viele Menschen mit Behinderung müssen um jedes Hilfsmittel kämpfen. Solche Sätze geben ihnen obendrein das Gefühl, sich für ihr Dasein entschuldigen zu müssen."
  question:
    - "Möchtest du, dass man dir vorrechnet, was du kostest, sobald du einmal Hilfe brauchst? Menschen mit Behinderung müssen ihr Leben vor niemandem rechtfertigen."
  warning:
    - "Mit Kostenrechnungen hat die Nazipropaganda den Mord an Menschen mit Behinderung vorbereitet. Wer heute so rechnet, macht ihre Rechte wieder verhandelbar."
disabled_people.dishonesty:
  reason:
    - "Viele Behinderungen sieht man nicht, und manche sind von Tag zu Tag verschieden stark. Leistungen bekommen Menschen mit Behinderung erst nach Anträgen und ärztlichen Nachweisen."
  empathy:
    - "Es ist demütigend für Menschen mit Behinderung, wenn Fremde ihnen nicht glauben. Dabei müssen sie Ämtern und Gutachtern ohnehin immer wieder das Privateste offenlegen."
  question:
    - "Wie willst du von außen erkennen, welche Schmerzen oder Einschränkungen jemand hat? Menschen mit Behinderung schulden Fremden keinen Beweis."
  warning:
    - "Dieser Verdacht führt dazu, dass Menschen mit Behinderung auf Parkplätzen und in Bahnen angegangen werden. Manche verzichten aus Scham auf Hilfe, die ihnen zusteht."
disabled_people.children:
  reason:
    - "Kinder mit Behinderung haben dasselbe Recht auf Bildung wie alle anderen. Wenn es im Unterricht hakt, fehlen meist Personal und Ausstattung, und dafür kann kein Kind etwas."
  empathy:
    - "Kinder mit Behinderung wollen lernen, Freunde finden und zum Geburtstag eingeladen werden. Sie spüren sehr genau, wenn Erwachsene sie als Problem behandeln."
  question:
    - "Was würdest du dir wünschen, wenn dein Kind mehr Unterstützung bräuchte? Kinder mit Behinderung gehören genauso in die Klasse wie alle anderen."
  warning:
    - "Was Erwachsene über Kinder mit Behinderung sagen, wiederholen ihre Kinder auf dem Schulhof. So entsteht Ausgrenzung, und keine Schule wird dadurch besser."
disabled_people.worth:
  reason:
    - "Das Leben von Menschen mit Behinderung ist genauso viel wert wie jedes andere. Wie viel Freude, Liebe und Sinn darin steckt, kann niemand von außen beurteilen."
  empathy:
    - "Menschen mit Behinderung lesen hier, dass jemand ihr Dasein infrage stellt. Dabei haben sie Pläne, Lieblingslieder und Menschen, die sich ein Leben ohne sie nicht vorstellen können."
  question:
    - "Hast du Menschen mit Behinderung je gefragt, wie sie ihr Leben selbst sehen? Über seinen Wert zu richten steht niemandem zu."
  warning:
    - "Dieses Denken führte in Deutschland zu Zwangssterilisationen und zum Massenmord an Menschen mit Behinderung. Ihnen das Lebensrecht abzusprechen kann strafbar sein."
disabled_people.inferiority:
  reason:
    - "Menschen mit Behinderung lernen, arbeiten, lieben und entscheiden über ihr Leben, mit oder ohne Unterstützung. Ihr Wert hängt dabei von keiner Leistung ab."
  empathy:
    - "Viele Menschen mit Behinderung erleben, dass man mit ihrer Begleitung spricht statt mit ihnen. Ständig unterschätzt zu werden kränkt und kostet jeden Tag Kraft."
  question:
    - "Woher willst du wissen, was ein Mensch kann, wenn du nur seine Behinderung kennst? Jeder braucht bei irgendetwas Hilfe, und niemand ist deshalb weniger wert."
  warning:
    - "Wegen solcher Vorurteile werden Menschen mit Behinderung gar nicht erst zum Vorstellungsgespräch eingeladen. Das verbaut Lebenswege und kann gegen das Gesetz verstoßen."
disabled_people.victimhood:
  reason:
    - "Barrierefreiheit und Nachteilsausgleiche ermöglichen Menschen mit Behinderung nur, was für andere selbstverständlich ist. Das ist ihr Recht und nimmt niemandem etwas weg."
  empathy:
    - "Menschen mit Behinderung müssen oft jeden Weg vorausplanen und für Kleinigkeiten Anträge stellen. Dafür auch noch beneidet zu werden ist bitter."
  question:
    - "Ist es für dich ein Privileg, ins Kino zu kommen, zu lernen oder Bahn zu fahren? Menschen mit Behinderung verlangen gleiche Chancen und keinen Vorsprung."
  warning:
    - "Wer Barrierefreiheit als Luxus hinstellt, liefert Ausreden, sie einzusparen. Dann bleiben Menschen mit Behinderung draußen, und im Alter vielleicht auch du."
disabled_people.slur_as_insult:
  reason:
    - "Eine Behinderung ist kein Schimpfwort. Wer sie dazu macht, wertet nebenbei alle Menschen mit Behinderung ab, obwohl sie mit dem Streit nichts zu tun haben."
    - "Ob jemand unrecht hat oder sich danebenbenimmt, hat mit Behinderung nichts zu tun. Wer beides gleichsetzt, widerlegt nichts und kränkt Menschen, die tatsächlich mit einer Behinderung leben."
    - "Solche Wörter rutschen schnell heraus, aber mit ihnen wurden Menschen mit Behinderung lange ausgegrenzt. Diese Bedeutung schwingt mit, auch wenn es nicht so gemeint war."
    - "Eine Behinderung ist kein Makel und taugt nicht als Beleidigung. Für Ärger gibt es genug Worte, die nicht auf Kosten behinderter Menschen gehen."
  empathy:
    - "Menschen mit Behinderung lesen mit, wenn ihr Leben als Beleidigung herhalten muss. Es trifft sie jedes Mal, auch wenn jemand ganz anderes gemeint war."
  question:
    - "Kannst du sagen, was dich stört, ohne Menschen mit Behinderung hineinzuziehen? Kritik geht auch, ohne Unbeteiligte herabzusetzen."
  warning:
    - "Solche Ausdrücke machen die Verachtung von Menschen mit Behinderung alltäglich. Gegenüber der gemeinten Person können sie außerdem als Beleidigung strafbar sein."
women.general:
  reason:
    - "Frauen wegen ihres Geschlechts abzuwerten ist Sexismus. Das Geschlecht sagt nichts darüber, was ein Mensch kann, wie er handelt oder wie viel Respekt ihm zusteht."
    - "Frauen sind die Hälfte der Menschheit und so verschieden, wie Menschen nur sein können. Wer eine von ihnen oder alle auf das Geschlecht reduziert, urteilt sexistisch."
  empathy:
    - "Viele Frauen überlegen sich wegen solcher Kommentare zweimal, ob sie öffentlich etwas sagen. Es zermürbt, immer wieder allein fürs Frausein angegangen zu werden."
  question:
    - "Würdest du über einen Mann in derselben Lage genauso schreiben? Wenn für Frauen ein anderer Maßstab gilt, ist das Sexismus."
  warning:
    - "Frauenfeindliche Kommentare drängen Frauen aus Debatten, Ämtern und Berufen. Auch deine Kolleginnen können lesen, was du hier öffentlich schreibst."
women.insult:
  reason:
    - "Frauen zu beschimpfen ist kein Argument, sondern Frauenfeindlichkeit. Keine Meinungsverschiedenheit gibt dir das Recht, eine Frau herabzuwürdigen."
  empathy:
    - "Frauen bekommen solche Verachtung auf der Straße, im Postfach und manchmal zu Hause ab. Auch Mädchen lesen mit und lernen daraus, womit sie rechnen müssen."
  question:
    - "Würdest du das einer Frau auch ins Gesicht sagen, während andere zuhören? Hier ist es genauso öffentlich und genauso respektlos."
  warning:
    - "Wer eine Frau im Netz beschimpft, kann sich wegen Beleidigung strafbar machen. Frauenfeindliche Motive können dabei strafverschärfend wirken."
women.dehumanisation:
  reason:
    - "Frauen sind Menschen mit eigenem Willen und derselben Würde wie du. Wer ihnen das abspricht, äußert keine Kritik, sondern Frauenhass."
  empathy:
    - "Viele Frauen kennen solche Worte von Menschen, die ihnen später Gewalt angetan haben. Sie hier zu lesen holt diese Erniedrigung zurück."
  question:
    - "Wie soll ein Gespräch möglich sein, wenn du Frauen nicht einmal als Menschen behandelst? Ihre Würde steht nicht zur Diskussion."
  warning:
    - "Wer Frauen entmenschlicht, macht Gewalt gegen sie leichter vorstellbar. Gegen eine bestimmte Frau gerichtet kann das als Beleidigung strafbar sein."
women.mockery:
  reason:
    - "Spott über Frauen ist Sexismus, auch wenn er als Humor daherkommt. Er wiederholt alte Vorurteile und sorgt dafür, dass Frauen weniger ernst genommen werden."
  empathy:
    - "Frauen hören solche Sprüche im Büro, im Verein und auf Familienfeiern. Lachen sie mit, geht es weiter, und widersprechen sie, gelten sie als humorlos."
  question:
    - "Was ist daran eigentlich witzig, wenn man die Abwertung von Frauen abzieht? Ein sexistischer Spruch wird durch Ironie nicht besser."
  warning:
    - "Solche Sprüche sorgen dafür, dass Frauen weniger ernst genommen werden. Am Arbeitsplatz können sie als Belästigung gelten und zur Abmahnung führen."
women.exclusion:
  reason:
    - "Männer und Frauen sind gleichberechtigt, so steht es im Grundgesetz. Frauen brauchen niemandes Erlaubnis, um mitzureden, mitzumachen und mitzuentscheiden."
  empathy:
    - "Frauen haben generationenlang dafür gekämpft, wählen, studieren und arbeiten zu dürfen. Mädchen sollten heute nicht lesen müssen, dass das wieder zur Debatte steht."
  question:
    - "Welches Recht würdest du wegen deines Geschlechts abgeben? Frauen müssen das genauso wenig, denn Gleichberechtigung gilt ohne Vorbehalt."
  warning:
    - "Solche Forderungen bestärken alle, die Frauen aus Berufen und Ämtern drängen wollen. Wer im Job danach handelt, verstößt gegen das Gleichbehandlungsgesetz."
women.violence:
  reason:
    - "Gewalt gegen Frauen ist niemals verdient und niemals ein Grund für Beifall. Nichts, was eine Frau sagt oder tut, gibt jemandem das Recht, sie zu bedrohen oder zu verletzen."
  empathy:
    - "Unter den Frauen, die hier mitlesen, haben manche genau solche Gewalt überlebt. Für sie ist das kein Spruch, und niemand sollte es ihnen zumuten."
  question:
    - "Was würdest du empfinden, wenn jemand das über einen Menschen schriebe, den du liebst? Gewalt gegen Frauen ist in keiner Form hinnehmbar."
  warning:
    - "Einer Frau Gewalt anzudrohen oder dazu aufzurufen kann strafbar sein, auch im Netz. Frauen werden in Deutschland immer wieder aus Hass getötet, das darf niemand anfeuern."
women.inferiority:
  reason:
    - "Verstand und Können hängen nicht am Geschlecht. Frauen forschen, führen und regieren längst, und gefehlt hat ihnen früher nur der Zugang."
  empathy:
    - "Viele Frauen müssen im Beruf immer wieder beweisen, was man Kollegen einfach glaubt. Und Mädchen, die solche Sätze lesen, trauen sich irgendwann selbst weniger zu."
  question:
    - "Wenn ein Mann einen Fehler macht, schließt du dann auch auf alle Männer? Frauen verdienen es genauso, einzeln und nach ihrer Arbeit beurteilt zu werden."
  warning:
    - "Dieses Vorurteil kostet Frauen Stellen, Gehalt und Beförderungen. Wer es öffentlich vertritt, weckt Zweifel, ob er Kolleginnen fair behandeln kann."
women.family:
  reason:
    - "Jede Frau entscheidet selbst, ob sie Beruf, Familie oder beides will. Eine Partnerschaft besteht aus Gleichberechtigten, und Haushalt kann jeder Mensch lernen."
  empathy:
    - "Viele ältere Frauen mussten ihre Pläne aufgeben, weil andere über ihr Leben bestimmt haben. Ihre Enkelinnen sollten sich das nicht noch einmal anhören müssen."
  question:
    - "Würdest du dir von Fremden vorschreiben lassen, wo dein Platz im Leben ist? Frauen bestimmen darüber genauso selbst wie du."
  warning:
    - "Wer von Frauen Unterordnung verlangt, liefert die Begründung für Kontrolle und Gewalt in Beziehungen. Abhängigkeit macht es Betroffenen dann schwer, zu gehen."
women.victim_blaming:
  reason:
    - "Die Verantwortung für Gewalt und Belästigung liegt allein beim Täter. Keine Kleidung, keine Uhrzeit und kein Verhalten einer Frau ist eine Einladung dazu."
  empathy:
    - "Viele betroffene Frauen quälen sich jahrelang mit Selbstvorwürfen, obwohl sie keine Schuld haben. Solche Kommentare treffen genau diese Stelle."
  question:
    - "Warum geht es um das Verhalten der Frau und nicht um das des Täters? Er hat sich für die Tat entschieden, sie nicht."
  warning:
    - "Schuldzuweisungen halten Frauen davon ab, Hilfe zu suchen und Anzeige zu erstatten. Davon profitieren Täter, die dann ungestört weitermachen."
women.dishonesty:
  reason:
    - "Glaubwürdigkeit hat kein Geschlecht, und Frauen verdienen dasselbe faire Gehör wie alle. Gerade Übergriffe werden oft nie angezeigt, weil Betroffene dieses Misstrauen fürchten."
  empathy:
    - "Viele Frauen brauchen Jahre, bis sie über Erlebtes sprechen können. Vielleicht liest gerade eine in deinem Umfeld mit und beschließt, weiter zu schweigen."
  question:
    - "Woher weißt du, wer die Wahrheit sagt, wenn du nur das Geschlecht kennst? Frauen von vornherein zu misstrauen ist keine Skepsis, sondern Sexismus."
  warning:
    - "Pauschales Misstrauen gegen Frauen schützt Täter, weil Betroffene verstummen. Einer bestimmten Frau ohne Beleg etwas anzuhängen kann als üble Nachrede strafbar sein."
women.money:
  reason:
    - "Frauen bei Erfolg oder Liebe Berechnung zu unterstellen ist ein altes sexistisches Klischee. Sie arbeiten und verlieben sich aus denselben Gründen wie Männer."
  empathy:
    - "Frauen stecken Jahre in Ausbildung, Beruf und Beziehungen. Es ist demütigend, wenn all das mit einer einzigen Unterstellung weggewischt wird."
  question:
    - "Vermutest du bei Männern auch Hintergedanken, wenn sie Erfolg haben oder sich verlieben? Wer das nur Frauen unterstellt, misst mit zweierlei Maß."
  warning:
    - "Solche Gerüchte können den Ruf und die Laufbahn einer Frau zerstören. Wer sie über eine bestimmte Person verbreitet, kann sich wegen übler Nachrede strafbar machen."
women.sexual_shaming:
  reason:
    - "Was eine Frau anzieht und mit wem sie schläft, ist allein ihre Sache. Ihr Wert und ihr Anspruch auf Respekt hängen von beidem nicht ab."
  empathy:
    - "Schon Schülerinnen werden mit solchen Urteilen fertiggemacht und trauen sich danach kaum noch in die Klasse. Viele Frauen tragen diese Scham jahrelang mit sich."
  question:
    - "Würdest du einen Mann für dasselbe genauso verurteilen? Frauen schulden niemandem Rechenschaft über ihre Kleidung oder ihr Liebesleben."
  warning:
    - "Eine Frau sexuell herabzuwürdigen kann als Beleidigung strafbar sein. Solche Urteile liefern außerdem Tätern die Ausrede für Übergriffe."
women.appearance:
  reason:
    - "Frauen sind nicht dazu da, jemandem zu gefallen. Ihr Körper und ihr Alter sagen nichts darüber, was sie können oder zu sagen haben."
  empathy:
    - "Frauen erleben von klein auf, dass Fremde ihren Körper bewerten. Solche Kommentare treffen auch jedes Mädchen, das mitliest und danach anders in den Spiegel schaut."
  question:
    - "Warum geht es bei einer Frau ums Aussehen statt um das, was sie sagt oder tut? Sie darauf zu reduzieren ist sexistisch."
  warning:
    - "Wegen solcher Bewertungen ziehen sich viele Frauen aus der Öffentlichkeit zurück. Erniedrigende oder sexuelle Bemerkungen über eine Person können auch strafbar sein."
women.feminism:
  reason:
    - "Feminismus will gleiche Rechte und Chancen, und dadurch verliert niemand seine eigenen. Ohne Feministinnen dürften Frauen weder wählen noch frei über Beruf und Konto bestimmen."
  empathy:
    - "Viele Frauen engagieren sich, weil sie selbst Benachteiligung oder Gewalt erlebt haben. Dafür angefeindet zu werden trifft sie ein zweites Mal."
  question:
    - "Welches Recht verlierst du, wenn Frauen gleich bezahlt werden und sicher leben? Gleichberechtigung einzufordern ist kein Angriff auf Männer."
  warning:
    - "Das Feindbild Feminismus führt dazu, dass engagierte Frauen bedroht werden und sich zurückziehen. Auch Attentäter haben sich schon darauf berufen."
women.slur_as_insult:
  reason:
    - "Man kann jeder Frau widersprechen, ohne sie sexistisch zu beschimpfen. Solche Wörter zielen auf ihr Geschlecht und sagen nichts über die Sache."
  empathy:
    - "Am anderen Ende sitzt eine echte Frau, die das lesen kann, und ihre Familie auch. Jede andere, die mitliest, sieht, was ihr blüht, wenn sie sich zu Wort meldet."
  question:
    - "Was genau ist deine Kritik, wenn du die Beschimpfung weglässt? Keine Frau muss sich so nennen lassen, egal was du von ihr hältst."
  warning:
    - "Eine Frau sexistisch zu beschimpfen kann als Beleidigung strafbar sein und teuer werden. Auch wer in der Öffentlichkeit steht, muss sich das nicht gefallen lassen."
other.general:
  reason:
    - "Menschen abzuwerten ist kein Argument und macht deinen Standpunkt nicht richtiger. Wenn dich etwas stört, kritisiere, was jemand sagt oder tut, und nicht, wer er ist."
    - "Hass auf andere erklärt nichts und löst kein Problem. Kritik lässt sich immer so äußern, dass sie bei der Sache bleibt und niemandem die Würde abspricht."
  empathy:
    - "Hinter dem Bildschirm sitzen echte Menschen, die solche Worte auf sich beziehen. Was in Sekunden getippt ist, geht ihnen oft tagelang nach."
  question:
    - "Wie fändest du es, wenn Fremde so über dich schreiben würden? Der Respekt, den du erwartest, steht auch allen anderen zu."
  warning:
    - "Feindselige Kommentare vertreiben Menschen aus der Diskussion und ziehen weitere nach sich. Sie bleiben außerdem lange auffindbar und fallen auf dich zurück."
other.insult:
  reason:
    - "Eine Beschimpfung ist kein Argument und überzeugt niemanden. Du kannst deutlich widersprechen, ohne andere Menschen herabzusetzen."
  empathy:
    - "Solche Worte landen bei einem Menschen, von dem du nicht weißt, was er gerade durchmacht. Sie tun am Bildschirm genauso weh wie auf der Straße."
  question:
    - "Würdest du das auch so sagen, wenn ihr euch gegenübersteht? Anstand gilt in der Kommentarspalte genauso wie überall sonst."
  warning:
    - "Beleidigungen können auch im Netz strafbar sein, ein Pseudonym ändert daran nichts. Und sie bleiben oft noch lesbar, wenn die Wut längst verflogen ist."
other.dehumanisation:
  reason:
    - "Jeder Mensch hat Würde, auch der, den du nicht ausstehen kannst. Kein Streit und kein Vorwurf rechtfertigt es, jemandem das Menschsein abzusprechen."
  empathy:
    - "Die Menschen, über die du so schreibst, haben Namen, Familien und Gefühle. So etwas über sich zu lesen erniedrigt und macht Angst."
  question:
    - "Ist dir klar, dass du hier über Menschen schreibst? Ihre Würde ist unantastbar, genau wie deine, und daran ändert kein Streit etwas."
  warning:
    - "Entmenschlichende Sprache senkt die Hemmschwelle für Gewalt. Sie verstößt gegen die Regeln der Plattform und kann strafbar sein."
other.mockery:
  reason:
    - "Andere lächerlich zu machen ersetzt kein Argument. Herabsetzung bleibt Herabsetzung, auch wenn sie als Witz oder Ironie daherkommt."
  empathy:
    - "Für dich ist es ein kurzer Lacher, für die Getroffenen eine Bloßstellung vor Publikum. Viele erinnern sich an so etwas noch nach Jahren."
  question:
    - "Könnten die, um die es geht, darüber mitlachen? Wenn der Spaß nur auf ihre Kosten funktioniert, ist er einfach verletzend."
  warning:
    - "Häme lädt andere zum Nachtreten ein und wird schnell zu Mobbing. Was daraus entsteht, hast du dann nicht mehr in der Hand."
other.exclusion:
  reason:
    - "Niemand verliert seinen Platz in der Gesellschaft, nur weil andere ihn nicht dabeihaben wollen. Grundrechte gelten für alle, auch für Menschen, die du ablehnst."
  empathy:
    - "Zu lesen, dass man unerwünscht ist, trifft Menschen im Innersten. Sie haben hier ein Leben, Freunde und ein Zuhause, genau wie du."
  question:
    - "Wer soll entscheiden, wer dazugehören darf, und was, wenn es eines Tages dich trifft? Gleiche Rechte schützen nur, wenn niemand ausgenommen wird."
  warning:
    - "Rufe nach Ausgrenzung ermutigen andere, Menschen zu schikanieren und zu bedrängen. Sie können auch gegen die Plattformregeln verstoßen und zur Sperrung führen."
other.violence:
  reason:
    - "Gewalt ist durch nichts zu rechtfertigen, ob man sie androht, herbeiwünscht oder bejubelt. Das Recht auf Leben und Unversehrtheit gilt für alle, egal wie groß die Wut ist."
  empathy:
    - "Wer so etwas über sich liest, weiß nicht, ob es bei Worten bleibt. Diese Angst vor Gewalt trifft ganze Familien, und niemand darf sie anderen zumuten."
  question:
    - "Was, wenn jemand deine Worte in die Tat umsetzt? Gewalt anzudrohen, zu wünschen oder zu feiern ist niemals in Ordnung."
  warning:
    - "Gewalt anzudrohen, zu fordern oder öffentlich zu billigen kann strafbar sein. Solche Worte können Täter ermutigen und haben hier keinen Platz."
other.appearance:
  reason:
    - "Aussehen und Gewicht sagen nichts über den Charakter oder darüber, ob jemand recht hat. Respekt steht jedem Menschen zu, in jedem Körper."
  empathy:
    - "Bemerkungen über den Körper bleiben oft ein Leben lang hängen. Sie treffen auch alle, die ähnlich aussehen und still mitlesen."
  question:
    - "Was hat das Aussehen eines Menschen mit der Sache zu tun? Niemand muss dir gefallen, um anständig behandelt zu werden."
  warning:
    - "Abfällige Kommentare über den Körper können Essstörungen und Depressionen verstärken. Gegen eine Person gerichtet können sie auch als Beleidigung strafbar sein."
other.nationality:
  reason:
    - "Ein ganzes Volk abzuwerten ist ein Pauschalurteil, das keinem Menschen gerecht wird. Die Herkunft sucht sich niemand aus, und über den Charakter sagt sie nichts."
  empathy:
    - "Menschen mit dieser Herkunft lesen hier mit und denken dabei an ihre Eltern und Kinder. Es verletzt, verurteilt zu werden, ohne selbst etwas getan zu haben."
  question:
    - "Möchtest du für alles geradestehen, was Leute mit deinem Pass tun? Ein Urteil über ein ganzes Volk ist immer ein Vorurteil."
  warning:
    - "Hetze gegen Menschen wegen ihrer nationalen oder ethnischen Herkunft kann als Volksverhetzung strafbar sein. Sie trifft Familien, die hier leben und niemandem etwas getan haben."
other.region:
  reason:
    - "Ob Ost oder West, Nord oder Süd, die Heimatregion sagt nichts über Verstand oder Haltung eines Menschen. Überall leben ganz verschiedene Leute mit ganz verschiedenen Ansichten."
  empathy:
    - "Viele Menschen hören solche Sprüche, sobald sie sagen, woher sie kommen. Manche gewöhnen sich sogar ihren Dialekt ab, um endlich ernst genommen zu werden."
  question:
    - "Was weißt du über einen Menschen, wenn du nur sein Bundesland kennst? Ob Sachsen, Bayern oder Ruhrgebiet, niemand verdient ein Urteil nach Postleitzahl."
  warning:
    - "Wer ganze Landesteile abschreibt, vertieft die Gräben, ob zwischen Ost und West oder Stadt und Land. Das entmutigt gerade die, die sich vor Ort für ein gutes Miteinander einsetzen."
other.politics:
  reason:
    - "Wer politisch anders denkt, ist ein Mitbürger mit denselben Rechten. Demokratie lebt vom harten Streit in der Sache, und der geht ohne Feindbilder und Beschimpfungen."
  empathy:
    - "Hinter jeder politischen Haltung steht ein Mensch mit Familie, oft jemand, der sich nach Feierabend engagiert. Solche Anfeindungen nimmt er mit nach Hause."
  question:
    - "Welche Position stört dich konkret, und was spricht dagegen? Darüber lässt sich streiten, ohne Andersdenkende zu Feinden zu erklären."
  warning:
    - "Wo politische Gegner zu Feinden erklärt werden, folgen Drohungen und Angriffe, quer durch alle Lager. Viele geben deshalb ihr Ehrenamt auf, und das schadet allen."
other.religion:
  reason:
    - "Jeder Mensch darf glauben oder nicht glauben, und beides sagt nichts über seinen Anstand. Über Überzeugungen kann man streiten, ohne die Menschen dahinter abzuwerten."
  empathy:
    - "Woran jemand glaubt oder nicht glaubt, gehört zum Persönlichsten überhaupt. Dafür verachtet zu werden verletzt tief und lässt viele lieber schweigen."
  question:
    - "Möchtest du für deine eigene Weltanschauung so angegangen werden? Die Freiheit, die dich schützt, gilt für Gläubige und Nichtgläubige gleichermaßen."
  warning:
    - "Kritik an Religionen und Weltanschauungen ist erlaubt, Hetze gegen ihre Anhänger kann strafbar sein. Aus solcher Verachtung entstehen Ausgrenzung und Übergriffe."
other.supremacy:
  reason:
    - "Kein Mensch ist durch Abstammung oder Hautfarbe mehr wert als ein anderer. Die Rassenlehre ist wissenschaftlich widerlegt, und der Faschismus hat Krieg und Völkermord gebracht."
  empathy:
    - "In vielen Familien fehlen Menschen, die wegen dieser Ideologie ermordet wurden. Für ihre Angehörigen sind solche Sätze keine Provokation, sondern eine Bedrohung."
  question:
    - "Welche Leistung soll es sein, mit einer bestimmten Hautfarbe oder Herkunft geboren zu werden? Alle Menschen sind gleich viel wert, und Ideologien, die das bestreiten, führen zu Gewalt."
  warning:
    - "Naziparolen zu verbreiten oder zum Rassenhass aufzustacheln kann in Deutschland strafbar sein. Diese Ideologie kostet bis heute Menschenleben, wie die Morde des NSU gezeigt haben."
other.war:
  reason:
    - "Kein Volk verdient Hass oder Bomben, weil es in einem Krieg auf der anderen Seite steht. Schuld an Verbrechen trägt, wer sie befiehlt oder begeht, egal in welchem Lager."
    - "Das Leben von Zivilisten ist unter jeder Flagge gleich viel wert. Man kann eine Regierung oder Armee scharf verurteilen, ohne eine ganze Bevölkerung zu verteufeln."
    - "Wie man auch zu einem Krieg steht, er rechtfertigt weder Hetze gegen ein ganzes Volk noch Jubel über Tote. Niemand sucht sich aus, auf welcher Seite der Front er geboren wird."
  empathy:
    - "Solche Worte lesen auch Menschen, die gerade auf ein Lebenszeichen ihrer Familie im Kriegsgebiet warten. Zu ihrer Angst kommt dann noch die Verachtung von Fremden."
  question:
    - "Was kann ein Kind dafür, auf welcher Seite der Front es geboren wurde? Kein Krieg rechtfertigt Hass auf ein ganzes Volk oder Freude über sein Leid."
  warning:
    - "Hass auf ein ganzes Volk senkt im Krieg die Hemmschwelle für Gräueltaten. Er wirkt auch hier, wenn Menschen wegen ihres Namens oder ihrer Sprache angegriffen werden."
other.conspiracy:
  reason:
    - "Die großen Probleme der Welt haben viele Ursachen, und die Erzählung von geheimen Drahtziehern erklärt keine davon. Wer Mächtige kritisieren will, braucht Fakten statt Sündenböcke."
    - "Wer anderen eine Verschwörung vorwirft, braucht Belege, und aneinandergereihte Vermutungen sind keine. Echter Machtmissbrauch wird mit Dokumenten und Zeugen aufgedeckt."
    - "Alles einer verborgenen Elite anzulasten folgt dem Muster alter antisemitischer Mythen, auch wenn es nicht so gemeint ist. Erklärt hat das nie etwas, aber viele Leben gekostet."
  empathy:
    - "Verschwörungserzählungen treffen echte Menschen, etwa Ärztinnen, Ehrenamtliche und Journalisten. Sie werden wegen eines angeblichen Plans bedroht, den nie jemand belegt hat."
  question:
    - "Welchen überprüfbaren Beleg hast du für diese angebliche Verschwörung? Ohne Fakten bleibt nur die Suche nach Sündenböcken, und die hat noch kein Problem gelöst."
  warning:
    - "Erzählungen von geheimen Eliten haben schon zu Verfolgung und Anschlägen geführt. Wer sie weiterträgt, liefert Gewaltbereiten ein Feindbild und eine Rechtfertigung."
