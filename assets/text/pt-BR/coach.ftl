### Model-translated from ../en. The terms are in glossary.md.

## Over the columns

outlook-win = Vence em { $moves }
outlook-draw = Empate
outlook-loss = Perde em { $moves }
outlook-won = Vence
outlook-lost = Perde
outlook-estimate = Uns { $percent }%
outlook-estimate-stacked =
    { $place }ª
    { $percent }%?
outlook-estimate-unplaced = { $percent }%?
outlook-win-stacked =
    Vence
    em { $moves }
outlook-loss-stacked =
    Perde
    em { $moves }
outlook-win-short = V{ $moves }
outlook-draw-short = E
outlook-loss-short = P{ $moves }
outlook-won-short = V
outlook-lost-short = P
outlook-estimate-short = { $percent }?

## How many discs

whole-line =
    { $length ->
        [3] três
       *[4] quatro
        [5] cinco
        [6] seis
    }
one-short =
    { $length ->
        [3] duas
       *[4] três
        [5] quatro
        [6] cinco
    }

## What a move does

the-computer = o computador
your-side = você
theirs-count =
    { $theirs ->
        [1] uma
        [2] duas
       *[other] { $theirs }
    }
own-count =
    { $own ->
        [2] duas
       *[other] { $own }
    }

merit-four =
    { $way ->
        [row] Isso alinha { whole-line } na fileira.
        [column] Isso alinha { whole-line } na coluna.
       *[diagonal] Isso alinha { whole-line } na diagonal.
    }
merit-blocks =
    { $way ->
        [row] Isso bloqueia { one-short } na fileira.
        [column] Isso bloqueia { one-short } na coluna.
       *[diagonal] Isso bloqueia { one-short } na diagonal, onde é mais difícil de ver.
    }
merit-blocks-in-vain = Isso bloqueia uma linha, mas { $cell } completa outra.
merit-no-safe-move = Não há mais jogada segura: depois desta, uma peça em { $cell } vence.
merit-leaves-no-safe-move = É uma jogada de espera: toda jogada que sobra para { $opponent } libera uma casa da vitória.
merit-prepares = Isso ameaça uma armadilha: em seguida, { $cell } levaria a duas ameaças, { $first } e { $second }.
merit-takes-the-cell =
    { $shape ->
        [stacked] Senão, { $opponent } poderia jogar ali e criar duas ameaças empilhadas, { $first } e { $second }. Bloquear uma libera a outra.
        [single] Senão, { $opponent } poderia jogar ali, criar uma ameaça em { $first } e vencer só esperando.
       *[double] Senão, { $opponent } poderia jogar ali e criar duas ameaças de uma vez, { $first } e { $second }.
    }
merit-stops-fork =
    { $shape ->
        [stacked] Isso desarma uma armadilha: com { $cell }, { $opponent } teria duas ameaças empilhadas, { $first } e { $second }. Bloquear uma libera a outra.
        [single] Isso estraga um plano: com { $cell }, { $opponent } criaria uma ameaça decisiva em { $first }.
       *[double] Isso desarma uma armadilha: com { $cell }, { $opponent } teria duas ameaças de uma vez, { $first } e { $second }.
    }
merit-cuts = Isso bloqueia a linha de { $first } a { $last }, de que { $opponent } precisava.
merit-builds =
    { $own ->
        [1] Isso soma uma peça a uma linha ainda aberta.
       *[other] Isso soma uma peça a { own-count } linhas abertas de uma vez.
    }
merit-spoils =
    { $theirs ->
        [1] Isso bloqueia uma linha que { $opponent } começou.
       *[other] Isso bloqueia { theirs-count } linhas que { $opponent } começou.
    }
merit-builds-and-spoils =
    { $own ->
        [1] Isso soma uma peça a uma linha aberta e bloqueia { theirs-count } que { $opponent } começou.
       *[other] Isso soma uma peça a { own-count } linhas abertas e bloqueia { theirs-count } que { $opponent } começou.
    }
merit-blocks-a-gap = Isso tapa o buraco: { one-short } com um buraco também é ameaça, e difícil de ver.
merit-takes-the-start = Senão, { $opponent } poderia jogar ali, forçar um bloqueio em { $block } e depois jogar em { $fork }, criando duas ameaças, { $first } e { $second }.
merit-stops-forcing = Isso evita uma armadilha: a partir de { $cell }, { $opponent } forçaria as jogadas numeradas até criar duas ameaças, { $first } e { $second }.
merit-forces-block = Isso alinha { one-short } e força um bloqueio em { $cell }.
merit-threat = Isso alinha { one-short }, com ameaça em { $cell }.
merit-only-move = É a única jogada que sobrou.
merit-only-safe-move = Com qualquer outra jogada, { $opponent } alinha { whole-line }.
merit-middle = Isso ocupa o meio, onde mais linhas se cruzam.

plan-fork = Isso cria duas ameaças de uma vez, { $first } e { $second }, e só dá para bloquear uma.
plan-stacked-fork = Isso força um bloqueio em { $first }, que libera a vitória em { $second }, logo acima.
plan-one-block =
    { $shape ->
        [stacked] Isso força um bloqueio em { $block }. Depois, { $last } força outro em { $first }, que libera a vitória em { $second }.
       *[double] Isso força um bloqueio em { $block }, e depois { $last } cria duas ameaças de uma vez, { $first } e { $second }.
    }
plan-two-blocks =
    { $shape ->
        [stacked] Isso força um bloqueio em { $block }. Depois, { $next } força { $reply }, e { $last } força um bloqueio em { $first }, que libera a vitória em { $second }.
       *[double] Isso força um bloqueio em { $block }. Depois, { $next } força { $reply }, e então { $last } cria duas ameaças de uma vez, { $first } e { $second }.
    }
plan-forcing =
    { $shape ->
        [stacked] Siga os números: cada ameaça tem que ser bloqueada, até { $last } forçar um bloqueio em { $first }, que libera a vitória em { $second }.
       *[double] Siga os números: cada ameaça tem que ser bloqueada, até { $last } criar duas ameaças de uma vez, { $first } e { $second }.
    }
plan-example-two = Um dos caminhos está numerado e acaba em duas ameaças, { $first } e { $second }.
plan-example-one = Um dos caminhos está numerado e acaba numa ameaça em { $cell }: { $loser } terá que jogar embaixo dela.
plan-stack =
    { $threats ->
        [made] Isso empilha duas ameaças, { $first } e { $second }. Quando a coluna encher até lá, bloquear uma libera a outra.
       *[standing] Há duas ameaças empilhadas, { $first } e { $second }. Quando a coluna encher até lá, bloquear uma libera a outra.
    }
plan-climb = Isso enche a coluna rumo a duas ameaças empilhadas, { $first } e { $second }. Bloquear a de baixo libera a de cima.
plan-waiting =
    { $threats ->
        [made] Isso cria uma ameaça em { $cell }. Agora { $winner } pode jogar em outras casas, até { $loser } ter que jogar em { $under } e liberá-la.
        [waiting] É uma jogada de espera: { $winner } pode jogar em outras casas, até { $loser } ter que jogar em { $under } e liberar { $cell }.
       *[standing] Depois, { $winner } pode jogar em outras casas, até { $loser } ter que jogar em { $under } e liberar { $cell }.
    }
plan-waiting-for-either =
    { $threats ->
        [made] Isso deixa ameaças em { $first } e { $second }. Agora { $winner } pode jogar em outras casas, até { $loser } ter que liberar uma das duas.
        [waiting] É uma jogada de espera: { $winner } pode ficar longe de { $first } e { $second }, até { $loser } ter que liberar uma delas.
       *[standing] Depois, { $winner } pode ficar longe de { $first } e { $second }, até { $loser } ter que liberar uma delas.
    }
plan-makes-three = Essa peça alinha { one-short }.
plan-count-one =
    { $spare ->
        [0] Aí não sobra casa segura, e { $loser } tem que jogar em { $under } e liberar { $cell }.
       *[other] Aí sobram { $spare } casas seguras. Revezando, { $winner } fica com a última, e { $loser } tem que jogar em { $under } e liberar { $cell }.
    }
plan-count-two =
    { $spare ->
        [0] Aí não sobra casa segura, e { $loser } tem que liberar { $first } ou { $second }.
       *[other] Aí sobram { $spare } casas seguras. Revezando, { $winner } fica com a última, e { $loser } tem que liberar { $first } ou { $second }.
    }
plan-follow-up-to-cell =
    { $way ->
        [paired] Depois, { $winner } pode responder a cada jogada. Quando as outras colunas encherem, { $loser } terá que jogar em { $under } e liberar { $cell }.
       *[top] Depois, { $winner } pode responder em cima de cada jogada. Quando as outras colunas encherem, { $loser } terá que jogar em { $under } e liberar { $cell }.
    }
plan-follow-up = Depois, { $winner } pode responder sempre em cima e pegar casa sim, casa não, como mostram os pontos. Essas casas completam esta linha.
plan-follow-up-with-pair = Depois, { $winner } pode responder a cada jogada e pegar casa sim, casa não, como mostram os pontos. Essas casas completam esta linha.
plan-forecast =
    { $cells ->
        [1] Depois, a vitória vem de uma ameaça em { $first }, em { $tenths } de cada 10 partidas bem jogadas.
       *[other] Depois, a vitória vem de uma ameaça em { $first } ou { $second }, em { $tenths } de cada 10 partidas bem jogadas.
    }
plan-forecast-open = A vitória pode vir de muitos jeitos, principalmente de uma ameaça em { $first } ou { $second }.
plan-dots =
    { $spares ->
        [0] Depois, { $winner } pode pegar cada ponto colorido assim que for liberado, e bloquear quando precisar.
       *[other] Depois, { $winner } pode pegar cada ponto colorido assim que for liberado, ou então uma casa segura, e bloquear quando precisar.
    }
plan-dots-result =
    { $result ->
        [win] Isso sempre vence.
       *[draw] Isso nunca perde.
    }

move-played =
    { $name-is ->
        [computer] O computador joga em { $cell }.
       *[other] { $name } joga em { $cell }.
    }
move-played-later =
    { $moves ->
        [1] Uma jogada depois, { $name } joga em { $cell }.
       *[other] { $moves } jogadas depois, { $name } joga em { $cell }.
    }
you-play = Você joga em { $cell }.
you-play-later =
    { $moves ->
        [1] Uma jogada depois, você joga em { $cell }.
       *[other] { $moves } jogadas depois, você joga em { $cell }.
    }

## Hints

hint-look-win = Você pode alinhar { whole-line }. Olhe a linha destacada.
hint-look-block = Cuidado! Olhe a linha destacada.
hint-look-trap = Dá para criar uma armadilha. Olhe as linhas destacadas.
hint-look-danger = Vem aí uma armadilha para você. Olhe as linhas destacadas.
hint-look-build = Você pode avançar na linha destacada.
hint-look-candidates = Uma das casas com interrogação é uma boa jogada.
hint-again = Peça outra dica para ver a jogada.
hint-play = Jogue em { $cell }.
hint-looks-lost = A partida parece perdida, mas assim você resiste mais.
hint-looks-best = Parece a melhor jogada.
hint-result =
    { $result ->
        [win] Isso mantém a vitória.
        [draw] Isso segura o empate.
       *[loss] Contra um jogo perfeito a partida está perdida, mas assim você resiste mais.
    }
guide-asks = Tem certeza? Após { $column }, { $opponent } alinha { whole-line } em { $cell }. Escolha { $column } de novo para jogar mesmo assim.

## Errors

# The subject at the start of a sentence, with its capital.
mover-capital =
    { $mover-is ->
        [your-side] Você
       *[other] { $mover }
    }
error-missed-win = { mover-capital } não viu a vitória: { $cell } faz { whole-line } em linha.
error-missed-block = { mover-capital } não bloqueou: { $opponent } tem { one-short } em linha e pode vencer em { $cell }.
error-under-threat = { $played } libera a casa de cima, { $cell }, onde { $opponent } alinha { whole-line }.
error-allowed = Após { $played }, { $opponent } pode forçar a vitória com { $cell }.
error-opened-a-win = Após { $played }, { $opponent } pode forçar a vitória logo acima, com { $cell }.
error-missed = { mover-capital } podia ter forçado a vitória com { $cell }.
error-missed-draw = { mover-capital } podia ter segurado o empate com { $cell }.
error-spent-threat = { $played } desperdiça a ameaça em { $cell }: agora é só { $opponent } bloquear.
lost-anyway = Contra um jogo perfeito já estava perdida, mas { $better } resiste mais.
won-anyway = A vitória ainda vem, só que mais tarde.
error-opening =
    { $stakes ->
        [win] { $played } deixa a vitória escapar. { $better } a mantém.
       *[draw] { $played } perde contra um jogo perfeito. { $better } segura o empate.
    }
error-left-the-cell = Agora { $opponent } pode pegar essa casa.
equal-one = Também serve: { $cell }.
equal-two = Também servem: { $first } e { $second }.
equal-many = Várias outras jogadas também servem.
error-turn = Após { $played }, as chances estimadas caíram de { $from }% para { $to }%. Parece melhor escolher { $better }.
error-deep =
    { $result ->
        [win] Após { $played }, { $opponent } pode forçar uma vitória demorada, começando com { $reply }.
       *[draw] Após { $played }, { $opponent } pode segurar o empate com { $reply }.
    }
error-gave-up =
    { $stakes ->
        [win] Após { $played }, não dá mais para forçar a vitória.
       *[draw] Após { $played }, a partida está perdida contra um jogo perfeito.
    }
better-keeps =
    { $stakes ->
        [win] { $cell } mantém a vitória.
        [draw] { $cell } segura o empate.
        [lost] { $cell } resiste mais.
       *[won] { $cell } vence mais rápido.
    }
better-was = Era melhor escolher { $cell }.
best-answer =
    { $result ->
        [win] Com { $cell }, { $opponent } pode forçar a vitória.
       *[draw] Com { $cell }, { $opponent } pode segurar o empate.
    }

## What the marks mean

legend-error = Erro: { $cell }
legend-better = Melhor: { $cell }
legend-played = Jogada feita: { $cell }
legend-keeps =
    { $stakes ->
        [win] Mantém a vitória: { $cell }
        [draw] Segura o empate: { $cell }
        [lost] Resiste mais: { $cell }
       *[won] Vence antes: { $cell }
    }
legend-averted = Ameaça evitada
legend-spare = Casa segura
legend-keep-out = Libera a ameaça
legend-made = Suas jogadas
legend-good = Boa jogada
legend-candidate = Talvez aqui
legend-threat = Alinharia { $length }
legend-coming = Jogada futura
legend-gets = Quem pega
legend-take = Pegue se liberar
legend-paired = Uma para cada
legend-line = Linha de { $length }
legend-rows = Fileiras para { $symbol }

## The review

verdict-best = Melhor jogada
verdict-good = Razoável
verdict-mistake = Erro
verdict-blunder = Erro grave
verdict-estimated = { $verdict } (estimativa)
title-missed-win = Não viu a vitória
title-missed-block = Não bloqueou
title-under-threat = Liberou a casa da vitória
title-allowed-trap = Permitiu armadilha
title-allowed-waiting = Permitiu vitória por espera
title-missed-trap = Não fez a armadilha
title-missed-waiting = Não viu vitória por espera
title-spent-threat = Desperdiçou a ameaça
title-turn = As chances caíram
title-gave-up =
    { $stakes ->
        [win] A vitória escapou
       *[draw] O empate escapou
    }
title-only-win = A única que vence
title-only-draw = A única que empata
title-lost-anyway = Nada salva a partida
title-set-trap = Criou armadilha
title-set-waiting = Armou vitória por espera
title-stopped-trap = Evitou armadilha
title-blocked = Achou o bloqueio
title-four = { in-a-row }
titled-move = Jogada { $number }: { $title }
story-winning-until = { mover-capital } estava vencendo até a jogada { $number }, e perdendo dali em diante.
story-win-lost = { mover-capital } ainda podia vencer na jogada { $number }. Dali em diante, a partida estava perdida.
story-draw-lost = { mover-capital } ainda podia empatar na jogada { $number }. Dali em diante, a partida estava perdida.
story-win-drawn = { mover-capital } ainda podia vencer na jogada { $number }. Dali em diante, era empate.
story-winning-throughout = { mover-capital } esteve vencendo do começo ao fim.
story-only-moves = Em { $times } momentos, só uma jogada mantinha a vitória.
story-drawn-throughout = Foi empate do começo ao fim: ninguém deu nada de graça.
story-likely = { mover-capital } provavelmente perdeu a partida na jogada { $number }. É uma estimativa.
story-gradual = A partida foi escapando aos poucos, a partir da jogada { $number }. É uma estimativa.
story-proven-from = A partir da jogada { $number }, o resultado está provado.
story-unclear = Não dá para apontar uma jogada que tenha decidido a partida.
story-ended =
    { $how ->
        [block] { mover-capital } perdeu por não bloquear na jogada { $number }.
        [opened] { mover-capital } perdeu por liberar a casa da vitória na jogada { $number }.
       *[trap] { mover-capital } perdeu por permitir uma armadilha na jogada { $number }.
    }
story-in-theory = Contra um jogo perfeito, a partida estava perdida desde a jogada { $number }.
story-in-doubt = A partida provavelmente virou na jogada { $number }.
moment-decided = Onde se decidiu
moment-ended = Como terminou
moment-best = Bela jogada
moment-missed = Uma chance perdida
reviewing = Revisando a partida…
review-progress = Progresso da revisão
moves-reviewed =
    { $total ->
        [1] { $done } de { $total } jogada
       *[other] { $done } de { $total } jogadas
    }
review-failed = A revisão parou
review-failed-detail = Algo deu errado. Volte e tente de novo.
before-first-move = Antes da primeira jogada
step-through = Avance e volte com as setas.
step-of-line = { $label } ({ $step } de { $steps })
next-moment = Próximo momento
graph = Gráfico de quem estava vencendo
ribbon = Quem vence com jogo perfeito
graph-and-moves = Gráfico e jogadas
graph-estimated = Chances estimadas entre jogadores fortes
graph-practical = Chances no nível { $level }
accuracy = Precisão: { $percent }%
accuracy-estimated = Precisão: ~{ $percent }%
accuracy-unknown = Nada a escolher
accuracy-of = { $name }. { $accuracy }
better-move = Jogada melhor
longer-fight = Resistir mais
what-follows = E depois?
try-again = Tentar de novo
play-it-out = Jogar até o fim
change-sides = Trocar de lado
who-gets-which-cell = Quem pega cada casa
no-analysis-here = Só dá para analisar nas partidas e na Análise livre.
