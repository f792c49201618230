### Model-translated from ../en. The terms are in glossary.md.

## Puzzles

todays-puzzle = Desafio de hoje
daily-solved = Resolvido. Amanhã tem outro.
by-theme = Por tema
difficulty = Dificuldade
puzzles-open-three = Trio aberto
puzzles-double-threat = Ameaça dupla
puzzles-stacked-threat = Ameaças empilhadas
puzzles-endgame = Finais
puzzles-defence = Única defesa
puzzles-odd-and-even = Par e ímpar
puzzles-make-four = Alinhe quatro
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
puzzle-series = { $theme } · { $difficulty }
puzzles-solved = { $solved }/{ $total }
your-own-errors = Seus erros
missed-puzzles = Desafios que você errou
puzzles-due = { $due } para hoje

## An exercise

task-make-four = Alinhe { whole-line }
task-win-in = Vença em { $moves }
task-win = Vença a partida
task-defend = Ache a única jogada que não perde
task-keep-result = Ache a melhor jogada
task-stay-safe = Ache uma jogada segura
task-improve = Ache uma jogada melhor
task-escape = Tente escapar
you-are = Você joga com { $symbol }.
judge-failed = Não deu para conferir essa jogada
judge-failed-detail = Algo deu errado. Tente de novo.
solved = Resolvido!
well-done = Muito bem.
not-quite = Ainda não
no-way-out = Sem saída
about-defence = Todas as jogadas perdem, menos uma. Qual é o plano do computador?
about-win = O computador se defende o melhor que pode.
from-your-game = Da sua partida
about-own-error = De volta àquele momento. O que você jogaria agora?
about-escape = O computador responde em cima de cada jogada sua, e os pontos mostram quem pega cada casa. Você consegue escapar?
after-move = Após a jogada { $number }
about-play-out =
    { $result ->
        [win] Daqui você pode forçar a vitória. O computador se defende o melhor que pode.
        [draw] Com jogo perfeito, dá empate. Você consegue segurar?
       *[loss] Com jogo perfeito, a partida está perdida. Resista e veja como o computador vence.
    }
about-escape-with-pair = O computador responde a cada jogada sua: em cima dela ou na outra casa do par de duas cores. Você consegue escapar?
about-escape-from-dots = O computador pega cada ponto colorido assim que é liberado, e bloqueia quando precisa. Você consegue escapar?
about-no-way-out = Bastou responder a cada jogada. Calcule quem pega cada casa antes de o tabuleiro encher.
about-lost-side = Contra um jogo perfeito, este lado não tem salvação. Troque de lado e vença você.
key-move = A jogada certa é { $cell }.
key-move-later = Após suas primeiras jogadas, { $cell } decide.
key-otherwise = { $better } segura o jogo. Se você jogasse em { $played }, o computador responderia em { $cell }.
key-otherwise-four = { $better } é segura. Já { $played }, por exemplo, deixa o computador alinhar { whole-line } em { $cell }.
key-otherwise-block = { $better } mantém sua ameaça. Já { $played }, por exemplo, deixa o computador bloqueá-la em { $cell }.
refuted-by-missed-win = Você podia ter alinhado { whole-line } em { $cell }.
refuted-by-four = { $played } deixa o computador alinhar { whole-line } em { $cell }.
refuted-by-reply =
    { $result ->
        [win] { $played } ainda vence, mas demora demais: o computador tem tempo para { $cell }.
        [loss] Após { $played }, o computador responde em { $cell } e deve vencer.
       *[draw] Após { $played }, o computador responde em { $cell }, e você não pode mais vencer.
    }
look-for-more = Tente criar uma ameaça ou deixar uma ao seu alcance.
start-over = Recomeçar
why-it-works = Por que dá certo
next = Próximo
next-lesson = Próxima lição
skip = Pular
to-the-review = Ir à revisão
finish = Concluir

## The course

learn = Aprender
learn-introduction = Do primeiro bloqueio até vencer o Mestre. Cada lição mostra um exemplo, e depois é a sua vez de treinar.
lessons-done = Lições feitas: { $done } de { $total }
lessons-invitation = Lições curtas ensinam as ideias que vencem partidas, e você testa cada uma no tabuleiro.
start-learning = Começar o curso
continue-learning = Continuar o curso
chapter-basics = Primeiros passos
chapter-traps = Armadilhas
chapter-endgame = Esperar e contar
chapter-whole-game = A partida inteira
lesson-done = Feita
lesson-is-done = Lição concluída!
lesson-example = Exemplo
lesson-practice = Treino { $step } de { $steps }

lesson-block = Bloqueie três
lesson-block-example = Seu adversário tem três em linha e só falta uma peça. Solte a sua no sinal de certo para bloquear.
lesson-block-practice = Onde seu adversário alinharia quatro? Bloqueie essa casa.
lesson-block-summary = Antes de cada jogada, procure três em linha: na fileira, na coluna, na diagonal e também com um buraco.
lesson-threats = Ameaças
lesson-threats-example = Ameaça é uma casa vazia que daria a você quatro em linha. O losango marca a sua, então jogue ali.
lesson-threats-practice = Você tem uma ameaça ao seu alcance. Ache onde ela está.
lesson-threats-summary = Veja primeiro se você pode alinhar quatro. Se dá para vencer, não precisa bloquear.
lesson-under-threat = Não jogue embaixo
lesson-under-threat-example = O losango é a ameaça do adversário. Com uma peça logo abaixo, ele chega lá. Então jogue em outro lugar.
lesson-under-threat-practice = Ache as ameaças do adversário e não jogue logo abaixo delas.
lesson-under-threat-summary = Cada peça libera a casa de cima. Pense no que seu adversário faria com essa casa.
lesson-double-threat = Ameaça dupla
lesson-double-threat-example = Dá para bloquear uma ameaça, mas duas não. Jogue no sinal de certo: isso cria uma ameaça em cada losango.
lesson-double-threat-practice = Faça três em linha com as duas pontas livres.
lesson-double-threat-summary = Com duas peças lado a lado e espaço nas duas pontas, falta uma jogada para garantir a vitória.
lesson-stop-double-threat = Evite o trio aberto
lesson-stop-double-threat-example = Seu adversário tem duas peças juntas, com espaço dos dois lados. Jogue ao lado delas agora: na próxima já será tarde.
lesson-stop-double-threat-practice = Onde seu adversário criaria duas ameaças com uma jogada? Não deixe.
lesson-stop-double-threat-summary = Não espere o adversário alinhar três. Pense no que a próxima peça dele pode fazer.
lesson-fork = Garfos
lesson-fork-example = O sinal de certo fica em duas linhas suas. Uma peça ali alinha três nas duas.
lesson-fork-practice = Ache a casa onde duas linhas suas se cruzam.
lesson-fork-summary = O garfo cria duas ameaças com uma só jogada. Procure casas que façam parte de duas linhas suas.
lesson-stacked-threat = Ameaças empilhadas
lesson-stacked-threat-example = Crie duas ameaças, uma bem em cima da outra. Bloquear a de baixo libera a de cima.
lesson-stacked-threat-practice = Crie duas ameaças, uma em cima da outra.
lesson-stacked-threat-summary = Duas ameaças empilhadas sempre vencem quando a coluna enche até elas.
lesson-seven = O desenho do sete
lesson-seven-example = Jogue no sinal de certo, e suas cinco peças formam um 7. O traço e a perna apontam para duas casas, uma em cima da outra.
lesson-seven-practice = Complete um 7. Ele pode estar virado para qualquer lado.
lesson-seven-summary = O 7 tem três peças na fileira e três na diagonal, unidas pela ponta. É o jeito mais comum de empilhar duas ameaças.
lesson-forcing = Jogadas que obrigam
lesson-forcing-example = Uma ameaça tem que ser bloqueada, então você já sabe a resposta. Siga os números: sua ameaça, o bloqueio e duas ameaças de uma vez.
lesson-forcing-practice = Comece com uma ameaça e imagine o tabuleiro depois do bloqueio.
lesson-forcing-summary = Enquanto você cria ameaças, o adversário não tem escolha. Planeje toda a sequência antes de começar.
lesson-odd-threat = Ameaças ímpares
lesson-odd-threat-example = Como você começou, é só esperar para ficar com as fileiras ímpares, pintadas aqui. Sua ameaça está numa delas. Nunca jogue logo abaixo dela.
lesson-odd-threat-practice = Você começou. Não mexa na sua ameaça ímpar e deixe o adversário ficar sem jogadas.
lesson-odd-threat-summary = Quem começa quer ameaças nas fileiras ímpares: a de baixo e, subindo, uma a cada duas.
lesson-even-threat = Ameaças pares
lesson-even-threat-example = Como você jogou em segundo, é só esperar para ficar com as fileiras pares, pintadas aqui. Sua ameaça está numa delas. Nunca jogue logo abaixo dela.
lesson-even-threat-practice = O adversário começou. Crie uma ameaça numa fileira par e espere.
lesson-even-threat-summary = Quem joga em segundo quer ameaças nas fileiras pares: a de cima e, descendo, uma a cada duas.
lesson-follow-up = Acompanhar
lesson-follow-up-practice = Agora é você que acompanha. Responda em cima de cada jogada, e os pontos viram peças.
lesson-follow-up-summary = Quem sempre responde na mesma coluna pega casa sim, casa não. Se essas casas alinham quatro e as outras não, isso já basta.
lesson-first-moves = As primeiras jogadas
lesson-first-moves-example = É pela coluna do meio que passam mais linhas de quatro. Contra um adversário perfeito, só vence quem começa por ela.
lesson-first-moves-practice = Fique no meio.
lesson-first-moves-summary = Comece pelo meio e dispute as casas dali. Se jogar em segundo, fique perto das peças do adversário.
lesson-converting = Confirmar a vitória
lesson-converting-example = Esta partida está ganha, mas o computador se defende sem errar. Siga os sinais de certo e veja para que serve cada jogada.
lesson-converting-practice = Você está vencendo. Ache a ameaça que decide e não a desperdice.
lesson-converting-summary = Não tenha pressa. Confira as ameaças do adversário, mantenha as suas e calcule quem vai ficar sem jogadas.
lesson-master = Vencer o Mestre
lesson-master-example = Quem começa sempre pode vencer. Este é o fim de uma partida perfeita contra o Mestre: siga os sinais de certo.
lesson-master-practice = A mesma partida, um pouco antes. Mantenha a vitória a cada jogada; se errar, dá para voltar.
lesson-master-summary = Você aprende a partida de trás para a frente, até vencer a partir do tabuleiro vazio. A Dica ajuda quando o motivo é difícil de ver.
