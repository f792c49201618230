### Model-translated from ../en. The terms are in glossary.md.

## The seats

choose-player = Escolher o jogador { $player }
choose-an-opponent = Contra quem você vai jogar?
seat-about = { $name }, com { $symbol }.
seat-starts = Começa
seat-starts-aloud = Começa a partida.
person-at-keyboard = Escolha quem joga
add-a-name = Adicionar nome
add-a-name-for = Adicionar um nome para o jogador { $player }
swap-sides = Trocar lados
swap-colours = Trocar cores
swap-starter = Quem começa
computer-opponents = Adversários virtuais

## People

people = Pessoas
no-name = Sem nome
whose = Pessoa
new-person = Nova pessoa
change-person = Editar pessoa
change-named = Editar { $name }
remove-person = Remover esta pessoa
name = Nome
symbol = Símbolo
colour = Cor
red = Vermelho
yellow = Amarelo
orange = Laranja
blue = Azul
pink = Rosa
mint = Menta
look-is-shared = { $name } também usa esta cor ou símbolo. Quando se enfrentarem, o jogador 2 recebe outro.
inherit = Manter as vitórias e os desafios de antes
name-refused = Não foi salvo: { $cause }.
name-missing = Digite um nome.
name-taken = Outra pessoa usa ou já usou o nome { $name }. Escolha outro.
person-symbol-refused = Não dá para usar esse símbolo: { $cause }.
person-symbol-has-no-font = Nenhuma fonte daqui tem esse símbolo, então aparece uma letra. Sua escolha fica salva.
person-saved = Os dados de { $name } foram salvos.
person-removed = { $name } saiu da lista. Adicione esse nome de novo para recuperar tudo.

## The ladder

try-next = Próximo
beaten = Você venceu
not-beaten = Falta vencer
play-opponent = Enfrentar { $opponent }
pip = Pip
pip-style = Um pintinho que constrói torres e vive esquecendo de bloquear.
pip-says =
    { $occasion ->
        [blocking] Piu! Fui eu que fiz isso?
        [blocked] Ei, era a minha torre!
        [winning] Piu, piu! Fiz quatro!
        [losing] Uau! Fiquei sem dar um pio!
       *[greeting] Piu! Vamos fazer uma torre?
    }
nibbles = Farelo
nibbles-style = Um ratinho que corre pelas fileiras de baixo e não vê metade das suas ameaças.
nibbles-says =
    { $occasion ->
        [blocking] Iiic! Foi por um bigode!
        [blocked] Ai, meu queijinho!
        [winning] Iiic! O queijo é meu!
        [losing] Você corre mais que um gato!
       *[greeting] Iiic! Vamos apostar corrida?
    }
momo = Paçoca
momo-style = Um macaquinho que adora subir nas suas peças e muitas vezes não vê as diagonais.
momo-says =
    { $occasion ->
        [blocking] Cheguei de cipó!
        [blocked] Ei! Cada macaco no seu galho!
        [winning] Oba! Banana para mim!
        [losing] Paguei o maior mico! De novo?
       *[greeting] Uh, uh, ah! Vamos subir!
    }
clover = Trevo
clover-style = Um coelho que sempre bloqueia, mas quase nunca vê uma diagonal chegando.
clover-says =
    { $occasion ->
        [blocking] Póim! Calma aí.
        [blocked] Pelas minhas cenouras!
        [winning] Trevo de quatro folhas!
        [losing] Você tirou essa da cartola!
       *[greeting] Dá um pulo aqui, vamos jogar!
    }
rex = Rex
rex-style = Um cachorro que ameaça sempre que pode e acaba gastando suas ameaças.
rex-says =
    { $occasion ->
        [blocking] Au! Peguei!
        [blocked] Grr. Era a minha bolinha.
        [winning] Quem é o bom garoto? Eu!
        [losing] Bom pra cachorro! Joga de novo?
       *[greeting] Au, au! Brincar, brincar!
    }
bruno = Bruno
bruno-style = Um urso que bloqueia sempre que você junta duas peças. Com uma isca, ele se distrai.
bruno-says =
    { $occasion ->
        [blocking] Não, não. Na minha toca, não.
        [blocked] Humpf. Boa sacada.
        [winning] Doce como mel.
        [losing] Jogou bem. Hora da soneca.
       *[greeting] Vem cá, filhote.
    }
mitzi = Mitzi
mitzi-style = Uma gata que pensa algumas jogadas à frente, mas nunca conta até o fim.
mitzi-says =
    { $occasion ->
        [blocking] Achou que eu estava dormindo?
        [blocked] Era isso mesmo que eu queria.
        [winning] Miauravilhosa, como sempre.
        [losing] Hum. Pode me fazer cafuné.
       *[greeting] Está bem, acho que posso jogar.
    }
rusty = Rusty
rusty-style = Uma raposa que cria armadilhas no meio e deixa os lados para você.
rusty-says =
    { $occasion ->
        [blocking] Ninguém engana uma raposa.
        [blocked] Que olhos de lince, hein?
        [winning] Plaft! Caiu na armadilha!
        [losing] A raposa aqui é você!
       *[greeting] Confie em mim. Vai ser divertido.
    }
bao = Bao
bao-style = Um panda que conta as fileiras e espera, mas muitas vezes fica com a segunda melhor jogada.
bao-says =
    { $occasion ->
        [blocking] Com jeitinho, com jeitinho.
        [blocked] Tudo bem. Eu espero.
        [winning] Devagar se vai ao longe.
        [losing] Valeu a pena esperar.
       *[greeting] Sem pressa. Temos o dia todo.
    }
sage = Sage
sage-style = Uma coruja que enxerga longe e planeja o final da partida.
sage-says =
    { $occasion ->
        [blocking] Eu também li esse livro.
        [blocked] Uma jogada sábia.
        [winning] Toda partida é uma lição.
        [losing] Hoje quem aprende é a coruja!
       *[greeting] Uh-uh. Mostre o que você sabe.
    }
bolt = Bolt
bolt-style = Um robô que quase não erra no fim da partida. Sua chance está na abertura.
bolt-says =
    { $occasion ->
        [blocking] Ameaça detectada. Ameaça removida.
        [blocked] Bip. Recalculando a rota.
        [winning] Tarefa concluída. Bip, bop.
        [losing] Erro! Erro! Belo jogo.
       *[greeting] Bip. Iniciando partida.
    }
nova = Nova
nova-style = Uma robô perfeita no 6 por 7 e muito forte em qualquer outro tabuleiro.
nova-says =
    { $occasion ->
        [blocking] Isso também estava previsto.
        [blocked] Correto.
        [winning] Boa tentativa. Volte logo.
        [losing] Impecável. Você brilhou.
       *[greeting] Já contei todas as estrelas. Vamos?
    }

## Progress

progress-hello = Oi!
progress-hello-named = Oi, { $name }!
progress-first-game = Doze adversários querem conhecer você, e o primeiro é bem bonzinho. Cada um que você vencer vale um troféu.
rating-to-come = Enfrente um adversário no 6 por 7, sem dicas e sem desfazer, e sua pontuação aparece aqui.
rating-is = Pontuação: { $points }
rating-rose = Pontuação: { $points }, subiu { $change }
rating-provisional =
    { $games ->
        [1] Uma primeira estimativa, após { $games } partida. Ela se ajusta conforme você joga.
       *[other] Uma primeira estimativa, após { $games } partidas. Ela se ajusta conforme você joga.
    }
rating-settled =
    { $games ->
        [1] Com base em { $games } partida contra os adversários no 6 por 7.
       *[other] Com base em { $games } partidas contra os adversários no 6 por 7.
    }
rating-rule = Conta o primeiro resultado, mesmo que você o desfaça. Se houve ajuda antes, a partida não vale pontos.
rating-graph = Gráfico da pontuação, entre { $low } e { $high }
opponents-beaten = Venceu { $beaten } de { $total } adversários
weakness-count =
    { $times ->
        [1] Você cometeu este erro uma vez nas últimas partidas.
       *[other] Este é seu erro mais comum: { $times } vezes nas últimas partidas.
    }
weakness-missed-win = Para treinar: ver seu quatro em linha
advice-missed-win = Antes de cada jogada, veja se você pode alinhar quatro.
weakness-missed-block = Para treinar: bloquear três
advice-missed-block = Antes de cada jogada, veja onde o adversário tem três.
weakness-under-threat = Para treinar: a casa de cima
advice-under-threat = Cada peça libera a casa de cima, então olhe para ela antes.
weakness-allowed-trap = Para treinar: prever armadilhas
advice-allowed-trap = Pense onde o adversário poderia criar duas ameaças de uma vez.
weakness-missed-trap = Para treinar: criar armadilhas
advice-missed-trap = Procure uma jogada que crie duas ameaças de uma vez.
practise-it = Treinar
puzzles-and-lessons = Desafios e lições
puzzle-rating = Pontuação (desafios)
no-rating-yet = Ainda não
puzzles-solved-caption = Desafios resolvidos
days-in-a-row =
    { $best ->
        [0] Dias seguidos
       *[other] Dias seguidos (recorde: { $best })
    }
lessons-done-caption = Lições feitas
head-to-head = Frente a frente
guests-by-side = Jogador 1 × Jogador 2
tally = Venceu { $wins }, empatou { $draws }, perdeu { $losses }
tally-details =
    { $helped_wins ->
        [0] Vitórias seguidas: { $streak }, recorde: { $best_streak }.
       *[other] Vitórias seguidas: { $streak }, recorde: { $best_streak }. Vitórias com ajuda: { $helped_wins }.
    }
statistics-help = Ajuda é desfazer, pedir dica, usar a análise ou receber um aviso do guia.
reset-statistics = Reiniciar resultados
statistics-are-reset = Os resultados foram reiniciados.
