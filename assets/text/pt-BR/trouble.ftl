### Model-translated from ../en. The terms are in glossary.md.

## Symbols and names

symbol-blank = o símbolo não pode ficar em branco
symbol-too-long = o símbolo deve ser um só caractere
symbol-reserved = o símbolo não pode ser +, - nem |, que desenham o tabuleiro em texto
symbol-same = os dois símbolos devem ser diferentes
name-too-long =
    { $most ->
        [1] um nome tem no máximo { $most } caractere
       *[other] um nome tem no máximo { $most } caracteres
    }
name-invisible = o nome precisa de um caractere visível
name-too-many-marks = o nome não pode ter tantos acentos ou sinais invisíveis

## Games as text

notation-not-a-game = isto não é uma partida; escreva as colunas em ordem, como 4453 ou DDEC, ou desenhe o tabuleiro
notation-from-zero = as colunas começam no 1, e aqui parecem começar no 0; se for isso, acrescente a linha "Columns from 0"
notation-not-understood = não deu para entender "{ $text }", que pode indicar jogadas ou casas; remova ou escreva como as outras jogadas
notation-result-differs = o resultado { $result } não bate com as jogadas
notation-too-many-games = há mais de { $most } partidas; informe menos de cada vez
notation-numbers-or-moves = o 1 e o 2 no começo das linhas podem ser jogadas ou numeração; escreva 1. e 2. ou use uma só linha
notation-pairs-or-moves = cada par pode ser duas jogadas, ou uma jogada com a fileira ou o jogador; liste só as colunas
notation-numbering = a lista numerada não tem o item { $entry }, ou ele aparece duas vezes
notation-uneven-entry = o item { $entry } da lista numerada tem jogadas a mais ou a menos
notation-picture-differs = o desenho do tabuleiro não bate com as jogadas; informe todas elas ou só o desenho
notation-line-too-long = a linha { $line } tem mais de 10.000 palavras
notation-line-length = uma linha vencedora tem de 3 a 6 peças, e não { $length }
notation-unstated-pops = há retiradas, então é preciso usar a opção --popout ou a linha "Rules: PopOut"
notation-unstated-swap = há uma troca, então é preciso usar a opção --swap ou a linha "Rules: swap"
notation-unstated-swap-after-three = há uma troca, então é preciso usar a opção --swap-after-three ou a linha "Rules: swap after three"
notation-size = um tabuleiro tem de 1 a { $most } fileiras e colunas, e não { $rows } por { $columns }
board-spaces-lost = os espaços do desenho foram espremidos; inclua também a linha "Moves: …" dele
board-misfit = a linha "{ $text }" não combina com as outras: falta ou sobra uma casa ou uma linha
board-too-many-symbols = o tabuleiro tem mais símbolos que os dois tipos de peça e a casa vazia: { $symbols }
board-cells =
    { $found ->
        [1] a matriz tem { $found } casa
       *[other] a matriz tem { $found } casas
    }, mas um tabuleiro de { $size } tem { $cells }; para outro tamanho, acrescente uma linha como "Size: 8 by 9"
board-floating = a peça da coluna { $column }, fileira { $row } contando de cima, não tem nada embaixo
board-counts =
    { $more ->
        [1] { $ahead } tem { $more } peça e { $behind } tem { $fewer }, mas os jogadores se revezam
       *[other] { $ahead } tem { $more } peças e { $behind } tem { $fewer }, mas os jogadores se revezam
    }
board-two-winners = os dois lados têm uma linha vencedora
board-play-after-four = { $winner } tem uma linha vencedora, e a partida continuou depois dela
board-no-order = nenhuma ordem de jogadas leva a este tabuleiro
board-order-not-found = não deu tempo de achar uma ordem de jogadas para este tabuleiro, e talvez ela não exista
other-side = o outro lado
move-no-column = na jogada { $number }, não existe coluna { $column }
move-no-pops = na jogada { $number }, o "v" é uma retirada, que só existe no PopOut
move-not-own-disc = na jogada { $number }, o jogador não tem peça própria para retirar na coluna { $column }
move-no-swap = na jogada { $number }, há uma troca, que só vale na primeira jogada do segundo jogador
move-pop-before-swap = na jogada { $number }, há uma retirada, que não vale nas três primeiras jogadas
move-no-draw = na jogada { $number }, só dá para declarar empate com o tabuleiro cheio
move-column-full = na jogada { $number }, a coluna { $column } está cheia
move-after-end = na jogada { $number }, a partida já tinha acabado na jogada { $last }
move-wrong-row = na jogada { $number }, a peça da coluna { $column } não cai na fileira { $row }
move-out-of-turn = na jogada { $number }, não é a vez do jogador { $player }
move-not-a-move = na jogada { $number }, { $word } não é uma jogada
move-run-together = na jogada { $number }, dá para ler { $digits } de dois jeitos neste tabuleiro; separe as colunas com espaços ou use letras
move-needs-letters = na jogada { $number }, dá para ler { $digits } de dois jeitos neste tabuleiro; use letras
move-mixed-styles = na jogada { $number }, há números e letras misturados; use só números ou só letras

## Files

system-not-found = o arquivo ou a pasta não existe
system-permission-denied = permissão negada
system-disk-full = não há espaço no dispositivo
system-read-only = o sistema de arquivos é somente leitura
file-is-folder = é uma pasta
file-too-large = o arquivo tem mais de { $mebibytes } MiB
file-newer = o arquivo é de uma versão mais nova do Quatro em Linha
not-utf-8 = algumas letras não estão em UTF-8; salve o arquivo como UTF-8
file-unknown-word = a linha { $line } tem "{ $word }", que esta versão do Quatro em Linha não conhece
file-syntax = a linha { $line } não está escrita como deveria
file-lacks-field = falta "{ $field }"
file-no-settings = não há nenhum ajuste legível
file-no-player = não existe jogador { $number }
file-too-many-undone = há mais jogadas desfeitas do que feitas
file-unknown-level = o nível do computador é desconhecido
file-bad-clocks = os relógios não têm um tempo para cada jogada
file-bad-match = a série não é até 2, 3 ou 5 vitórias
file-bad-date = a data não está no formato 2026-12-25T09:30:00Z
setting-unknown = esse ajuste não existe
setting-unclear = falta o valor, ou faltam aspas
setting-repeated = o ajuste aparece de novo na linha { $line }
setting-out-of-range = o valor deve ser de { $least } a { $most }
setting-not-a-clock = o valor deve ser "none" ou os segundos no início e após cada jogada, como "180+2"
setting-not-a-switch = o valor deve ser true ou false
setting-not-one-of = o valor deve ser um destes: { $values }

## Warnings over the screen

problem-set-aside = Não deu para ler { $file }: { $cause }. Ele foi guardado à parte como { $kept_as }.
problem-left-untouched = Não deu para ler { $file }: { $cause }. Ele ficou como estava.
problem-newer = { $file } é de uma versão mais nova do Quatro em Linha. Ele fica como está, então as mudanças não são salvas.
problem-setting = Em settings.ron, linha { $line }, o ajuste { $field } foi ignorado: { $cause }.
problem-name-cut = Em settings.ron, linha { $line }, o ajuste { $field } foi encurtado: { $cause }.
problem-stray-line = Em settings.ron, a linha { $line } tem um texto que foi ignorado. Escreva cada ajuste assim: rows: 8
problem-relay = Em settings.ron não fica claro se um retransmissor pode ser usado, então Conectar ficou como "Só nesta rede". Você pode mudar isso em Ajustes.
problem-both-sides = Em settings.ron, { $name } está nos dois lados, então o jogador 2 fica sem nome.
unsaved-refused = Não dá para salvar em { $folder }: { $cause }. Pode continuar jogando: tudo será salvo assim que isso for resolvido.
unsaved-stalled = Não dá para salvar: o disco não responde. Pode continuar jogando: tudo será salvo assim que ele responder.
unsaved-no-home = Não dá para salvar: não há pasta pessoal. Pode continuar jogando, mas nada será salvo.
crashed-last-time = O Quatro em Linha parou de repente na última vez. Os detalhes estão em { $log }.

## When there is no window

crashed =
    O Quatro em Linha parou de repente: { $detail }.
    Sua partida está salva. Abra o programa de novo para continuar.
window-does-not-answer =
    O Quatro em Linha já está aberto, mas a janela não responde.
    Feche essa janela ou encerre o programa e tente de novo. O programa aberto usa a pasta { $folder }.
no-display =
    O Quatro em Linha não consegue abrir a janela: não há tela onde abri-la.
    Inicie-o numa sessão gráfica. Os comandos de --help não precisam de tela.
no-library =
    O Quatro em Linha não consegue abrir a janela: falta uma biblioteca do sistema.
    Instale-a e tente de novo.
no-graphics =
    O Quatro em Linha não consegue abrir a janela: não há recursos gráficos compatíveis.
    Instale ou atualize o driver de vídeo.
debian-packages = No Debian e no Ubuntu: sudo apt install { $packages }
system-said =
    { $advice }
    O sistema informou: { $detail }
