### Model-translated from ../en. The terms are in glossary.md.

play-a-friend = Com amigos
friend = Amigo
friend-named = { $name } (on-line)

## The page

privacy-anywhere = Não há conta nem bate-papo livre. A partida, criptografada, pode passar por um retransmissor dos criadores da iroh, a biblioteca de rede, e seu amigo pode descobrir seu endereço de internet.
privacy-relay = Não há conta nem bate-papo livre. A partida, criptografada, pode passar pelo retransmissor { $relay }, e seu amigo pode descobrir seu endereço de internet.
privacy-local = Não há conta nem bate-papo livre. A partida não sai desta rede, e seu amigo pode descobrir seu endereço nela.
add-your-name = Colocar seu nome
invite-heading = Convidar
invite = Convidar um amigo
who-begins = Quem começa
i-begin = Eu
friend-begins = Meu amigo
change-the-game = Mudar a partida
join-heading = Entrar
join = Entrar
invitation = Convite
invitation-hint = Cole aqui o convite do seu amigo
nearby = Nesta rede
nobody-nearby = Ainda não tem ninguém esperando.
join-nearby = Jogar com { $name }
making-invitation = Criando o convite…
waiting-for-friend = Esperando seu amigo…
send-the-invitation = Mande isto por mensagem. Seu amigo deve colar o convite no Menu do jogo. Vale para uma pessoa, enquanto esta página ficar aberta.
invitation-is-local = Nenhum retransmissor respondeu, então isto só funciona nesta rede. Se seu amigo está em outro lugar, confira sua internet e convide de novo.
copy-invitation = Copiar o convite
invitation-copied = Convite copiado. Cole numa mensagem.
joining = Chamando seu amigo…
waiting-for-yes = Esperando seu amigo aceitar…
joining-is-slow = Ainda sem resposta, e o jogo continua tentando. Veja se o convite ainda está na tela do seu amigo e se vocês têm internet. Se alguém escolheu “Só nesta rede”, vocês precisam estar na mesma rede.
ask-admit = Jogar com { $name }?
ask-admit-detail = Essa pessoa está nesta rede e não tem convite. Só diga sim se você souber quem é.

## At the board

link-connecting = Conectando com { $name }…
link-connected = Em conexão com { $name }
link-away = { $name } está ausente
link-trouble = Problema na conexão
link-closed = Sem conexão
link-away-advice = A conexão caiu, mas suas jogadas estão salvas. Confira sua rede e peça para { $name } escolher Continuar.
friend-has-left = { $name } saiu. Para jogar de novo depois, mande outro convite.
your-move = É a sua vez.
move-taken-back = A jogada foi desfeita.
link-unsaved = Sua jogada será enviada assim que puder ser salva.
refused-friends-turn = É a vez do seu amigo
no-help-against-friend = Dicas, análise e revisão só abrem quando a partida com seu amigo acabar.
offer-draw = Empate
offer-draw-named = Propor empate
take-back = Voltar jogada
take-back-named = Pedir para voltar sua jogada
react = Dizer
react-named = Dizer algo
accept =
    { $wish ->
        [draw] Aceitar empate
        [back] Permitir
       *[rematch] Jogar de novo
    }
decline = Não, valeu
friend-asks =
    { $wish ->
        [draw] { $name } propõe empate.
        [back] { $name } pede para voltar uma jogada.
       *[rematch] { $name } quer jogar de novo.
    }
friend-is-asked =
    { $wish ->
        [draw] Esperando { $name } aceitar o empate…
        [back] Esperando { $name } deixar voltar a jogada…
       *[rematch] Esperando { $name } topar jogar de novo…
    }
friend-declined =
    { $wish ->
        [draw] { $name } quer continuar jogando.
        [back] { $name } diz que a jogada está valendo.
       *[rematch] { $name } prefere parar por agora.
    }
game-drawn-by-agreement = Empate por acordo.
ended-by-agreement = Vocês combinaram assim.
reaction-hello = Oi!
reaction-good-move = Boa jogada!
reaction-oops = Ops!
reaction-one-moment = Um momento
reaction-good-game = Boa partida!
reaction-thanks = Valeu!
reaction-sent = Você disse: { $reaction }
reaction-not-sent = Não foi enviado. Espere um pouco e veja se seu amigo está conectado.

## Settings

section-friends = Jogar com amigos
connect-through = Conectar
reach-anywhere = Em qualquer lugar
reach-local = Só nesta rede
reach-relay = Pelo meu retransmissor
relay = Endereço do retransmissor
relay-hint = https://relay.example.org
use-relay = Usar
relay-refused = O endereço de um retransmissor começa com https:// ou http:// e não tem espaços.
mute-reactions = Ocultar o que adversários e amigos dizem
set-reactions =
    { $state ->
        [on] O que adversários e amigos dizem aparece na tela.
       *[off] O que adversários e amigos dizem fica oculto.
    }

## Trouble

no-invitation = Isso não é um convite. O convite é uma palavra comprida que começa com c4game.
own-invitation = Esse é o seu próprio convite. Mande para o seu amigo.
invitation-damaged = Parte do convite está faltando ou mudou. Copie tudo de novo.
invitation-used = Esse convite já foi usado. Peça outro ao seu amigo.
host-declined = A pessoa disse não. Você pode pedir um convite a ela.
no-network = Não dá para usar a rede: { $cause }. Confira a conexão e o firewall e tente de novo.
no-key = A chave desta partida sumiu, então não dá para continuar. Desista dela e convide seu amigo de novo.
friend-other-version = Seu amigo tem outra versão do Quatro em Linha. Vocês precisam da mais recente.
friend-other-rules = Seu amigo escolheu regras que esta versão não conhece. Instale a mais recente ou peça o jogo clássico.
friend-ignored = O outro lado enviou { $cause }, e isso foi ignorado. Se continuar, desista e convide de novo.
foul-garbled = algo ilegível
foul-illegal = uma jogada proibida
foul-out-of-turn = uma jogada fora da vez
foul-not-agreed = algo que você não tinha aceitado
foul-history = um histórico diferente
foul-flood = coisas demais de uma vez
file-bad-remote = o que foi trocado com o amigo não bate com as jogadas
file-bad-key = uma das chaves não tem 64 dígitos hexadecimais
setting-not-a-relay = o valor deve ser "default", "off" ou um endereço que comece com https:// ou http://
