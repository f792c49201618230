### Model-translated from ../en. The terms are in glossary.md.

## The Train page

five-minutes = Cinco minutos
to-repeat = Repetição do dia
a-few-puzzles = Desafios
rated-puzzles = Valendo pontos
rated-puzzles-about = Desafios no seu nível
puzzle-run = Sequência
puzzle-run-about = Até o primeiro erro
best-run = Recorde: { $best }
run-length =
    { $length ->
        [1] { $length } acerto
       *[other] { $length } seguidos
    }
run-is-over = A sequência acabou
new-run = Nova sequência
puzzle-rating-is = Pontuação: { $points }
mixed-puzzle = Desafio
about-make-four = Ache a casa que completa a sua linha.

## The opening course

openings = Aberturas
moves-learnt = { $done } de { $total } jogadas aprendidas
openings-introduction = Nova nunca erra, mas quem começa pode vencê-la. Veja uma variante, leve o plano até o fim e depois jogue de memória.
learn-a-line = Aprender variante
drill = Praticar
as-first-player = Quando você começa
as-second-player = Quando joga em segundo
knowledge-new = Inédita
knowledge-due = Para hoje
knowledge-learning = Aprendendo
knowledge-known = Aprendida
exam = A prova
exam-about = Comece e vença Nova sem ajuda, contra cada uma das três respostas dela.
exam-advice = Antes, aprenda umas 30 jogadas.
exam-is-passed = Passou na prova!
exam-passed = Passou! Você venceu todas as principais defesas de Nova.
defence-open = Defesa { $column }: falta vencer
defence-beaten = Defesa { $column }: vencida
defences-beaten = { $beaten } de { $total } defesas vencidas

task-follow-the-line = Jogadas para lembrar
task-to-the-plan = Um jeito de continuar
task-from-memory = Jogue de memória
about-from-memory = Qual é a jogada do curso aqui? A variante pode estar espelhada.
about-plan-dots = Pegue cada ponto colorido assim que for liberado, ou então uma casa segura. Bloqueie quando precisar e nunca jogue embaixo de uma ameaça.
about-plan-follow-up = Responda a cada jogada e pegue as casas com os seus pontos.
about-plan-forcing = Continue criando ameaças até ter duas de uma vez.
about-plans = Para achar um plano assim numa partida, imagine os jogadores se revezando para encher as colunas. Quem fica primeiro sem jogadas seguras, e quem pega então a casa que faz quatro em linha?
the-plan = Este é o plano
remembered = Boa memória!
also-good = Assim também dá
go-on = Continuar
course-plays = O curso joga em { $cell }.
course-sets-problems = Muita gente erra contra essa jogada.
detour-fails =
    { $result ->
        [draw] Evite { $played }: o adversário responderia { $reply } e seguraria o empate.
       *[loss] Evite { $played }: o adversário responderia { $reply } e acabaria vencendo.
    }
detour-works =
    { $result ->
        [win] { $played } também vence.
        [draw] { $played } também segura o empate.
       *[loss] Também dá para jogar em { $played }.
    }
opening-named = Abertura: { $name }
left-the-course = Saiu do curso na jogada { $number }. O curso joga em { $cell }.
left-the-course-safely = Saiu do curso na jogada { $number }, sem prejuízo.
course-ended = Seguiu o curso até o fim, na jogada { $number }.
drill-this-opening = Praticar esta abertura

opening-tower = A torre
opening-tower-idea = Se a resposta vier em cima da sua peça, continue empilhando. Você fica com as fileiras ímpares do meio, e é nas ímpares que vencem as ameaças de quem começa.
odd-rows-are = As fileiras ímpares são a primeira, a terceira e a quinta de baixo para cima.
opening-far-corner = O canto oposto
opening-far-corner-idea = Se a resposta vier bem ao seu lado, vá para o canto do outro lado. Isso começa uma linha na fileira de baixo, e o adversário vai ter que ficar de olho nela.
opening-third-row = A terceira fileira
opening-third-row-idea = Se cobrirem sua peça do meio, jogue por cima. Por nenhuma casa passam mais linhas, e ela fica numa fileira ímpar.
opening-step = A escadinha
opening-step-idea = Se bloquearem sua fileira de baixo, suba na peça que bloqueou. Com a sua peça do meio, isso começa uma diagonal.
opening-lid = A tampa
opening-lid-idea = Se houver duas peças empilhadas ao lado do meio, ponha uma tampa nelas. Isso trava a pilha e dá a você uma fileira ímpar.
opening-piggyback = De cavalinho
opening-piggyback-idea = Se a resposta deixar um buraco ao seu lado, suba nessa peça. Isso começa uma diagonal rumo ao meio.
opening-other-wing = A outra ala
opening-other-wing-idea = Se taparem o buraco, esse lado da fileira de baixo fica fechado. Recomece na outra ala, deixando você um buraco.
opening-spine = A espinha dorsal
opening-spine-idea = Se cobrirem sua peça do meio, jogue por cima. A maioria das linhas passa pelo meio, então continue lutando por ele.
opening-long-diagonal = A diagonal longa
opening-long-diagonal-idea = Se fecharem o lado aberto, pegue o canto atrás da sua segunda peça. As duas são metade de uma diagonal que termina no meio.
opening-edge = A borda
opening-edge-idea = Responder na borda é fraco demais para Nova, mas tem gente que joga assim. Espalhe suas peças pelo outro lado.
opening-sidestep = O drible
opening-sidestep-idea = Se o adversário começa no meio e não erra, você perde, então complique a vida dele. Jogue bem ao lado: só duas respostas mantêm a vitória dele, e as duas parecem estranhas.
opening-hold = Segure o empate
opening-hold-idea = Uma primeira peça ao lado do meio só empata. Pegue você o meio, aguente firme e aproveite o primeiro erro.
opening-punish = Castigue a ala
opening-punish-idea = Uma primeira peça mais longe do meio perde. Se estiver na borda, pegue o meio. Se não, jogue bem ao lado dela, por dentro.

## Progress

by-turn = Conforme quem começa
against = Contra { $name }
weakness-opening = Para treinar: as primeiras jogadas
advice-opening = As primeiras jogadas podem decidir uma partida. O curso de aberturas mostra como começar.
weakness-slow-threat = Para treinar: ameaças que esperam
advice-slow-threat = Pense em quais casas altas cada lado está mirando, e de quem são essas fileiras.
