// Written as `living.ts` describes.

export const TRANSPORT = `
🚗 carro, automóvel | car
🚕 táxi | taxi
🚙 jipe | jeep
🛻 caminhonete | pickup
🚌 ônibus | bus
🚎 trólebus | trolleybus
🚐 van, kombi | van
🚑 ambulância | ambulance
🚒 caminhão de bombeiros | fire engine, fire truck
🚓 viatura, carro de polícia | police car
🚚 caminhão | truck, lorry
🚛 carreta | trailer truck
🚜 trator | tractor
🏎️ carro de corrida | racing car
🏍️ moto, motocicleta | motorcycle, motorbike
🛵 lambreta | moped
🛺 tuque-tuque | tuk-tuk
🚲 bicicleta | bicycle, bike
🛴 patinete | scooter
🛹 skate | skateboard
🛼 patins | roller skate
🦽 cadeira de rodas | wheelchair
🚂 trem, locomotiva | train
🚃 vagão | railway car
🚄 trem-bala | bullet train
🚇 metrô | subway, metro
🚊 bonde | tram
🚝 monotrilho | monorail
🚠 bondinho | cable car
🚡 teleférico | aerial tramway
✈️ avião | plane, airplane
🛩️ teco-teco ~ avião | small plane
🛫 decolagem ~ aeroporto | take-off ~ airport
🛬 pouso | landing
🚁 helicóptero | helicopter
🪂 paraquedas | parachute
🚀 foguete | rocket
🛸 disco voador, nave | flying saucer, UFO
🛰️ satélite | satellite
⛵ barco, veleiro, iate | boat, sailboat, yacht
🛶 canoa ~ remo | canoe
🚤 lancha | speedboat
🛥️ barco a motor | motorboat
⛴️ balsa | ferry
🚢 navio | ship
🛳️ cruzeiro ~ navio | cruise ship
⚓ âncora | anchor
🛟 boia | lifebuoy
🛞 roda, pneu | wheel, tire, tyre
⛽ bomba de gasolina, gasolina | fuel
🚦 semáforo | traffic light
🚏 ponto de ônibus | bus stop
🛑 pare | stop
🚧 obras | roadworks
🚨 sirene | siren
🛣️ estrada, rua | road, street
🛤️ trilho | railway, tracks
💺 assento, poltrona | seat
🧳 mala | suitcase, luggage
🗺️ mapa | map
🧭 bússola | compass
🎴 carroça | cart
🎴 buzina | bicycle horn ~ horn
`;

export const PLACES = `
🏠 casa | house, home
🏡 casa com jardim | house with a garden
🏘️ bairro, vila | village
🏚️ casa velha | old house
🛖 cabana, oca | hut
⛺ barraca, tenda | tent
🏕️ acampamento | camping
🏢 prédio, edifício | building
🏙️ cidade | city
🏫 escola | school
🏥 hospital | hospital
🏦 agência bancária ~ banco | bank
🏨 hotel | hotel
🏤 correio | post office
🏪 loja, mercado | shop, store
🏬 shopping | mall
🏭 fábrica | factory
🏗️ guindaste, construção | construction ~ crane
🏟️ estádio | stadium
🏛️ museu | museum
🏰 castelo | castle
🏯 castelo japonês | Japanese castle
🗼 torre | tower
🗽 Estátua da Liberdade | Statue of Liberty
🗿 estátua | statue
⛪ igreja, capela | church
🕌 mesquita | mosque
🕍 sinagoga | synagogue
🛕 templo | temple
⛲ chafariz, fonte | fountain
🌉 ponte | bridge
🚉 estação | station
🎠 carrossel | carousel
🎡 roda-gigante | Ferris wheel
🎢 montanha-russa | roller coaster
🛝 escorregador ~ parquinho | slide ~ playground
🎪 circo | circus
🪧 placa | sign
🧱 tijolo, muro, parede | brick, wall
🎴 iglu | igloo
🎴 farol | lighthouse
🎴 poço | water well ~ well
🎴 cerca | fence
🎴 banco | bench
`;

export const HOME = `
🚪 porta | door
🪟 janela | window
🛏️ cama | bed
🛋️ sofá | sofa, couch
🪑 cadeira | chair
🪞 espelho | mirror
🖼️ quadro | picture, painting
🚽 vaso sanitário, privada | toilet
🚿 chuveiro | shower
🛁 banheira | bathtub
🚰 torneira | tap, faucet
🧼 sabonete, sabão | soap
🪥 escova, escova de dentes | toothbrush
🪮 pente-garfo ~ pente | hair pick ~ comb
🧽 esponja | sponge
🧴 xampu ~ creme | lotion, shampoo
🧻 papel higiênico | toilet paper
🧹 vassoura | broom
🧺 cesta, cesto | basket
🪣 balde | bucket
🪠 desentupidor | plunger
🗑️ lixo, lixeira | bin, trash
🛒 carrinho de compras | shopping cart
🔑 chave | key
🗝️ chave antiga | old key
🔒 cadeado | lock, padlock
🔓 cadeado aberto | open lock
💡 lâmpada, luz ~ ideia | light bulb, bulb ~ idea
🔦 lanterna | flashlight, torch
🕯️ vela | candle
🪔 lamparina | oil lamp
🏮 lanterna de papel | lantern
🔋 pilha, bateria | battery
🔌 tomada, plugue | plug
🧯 extintor | fire extinguisher
🛗 elevador | elevator, lift
⏰ relógio, despertador | clock, alarm clock
⌚ relógio de pulso | watch
🕰️ relógio de mesa | mantel clock
⏱️ cronômetro | stopwatch
⌛ ampulheta | hourglass
🌡️ termômetro | thermometer
📺 televisão, TV | television, TV
📻 rádio | radio
☎️ telefone | telephone, phone
📱 celular | mobile phone, cell phone
💻 computador, notebook | computer, laptop
🖥️ monitor | monitor
⌨️ teclado | keyboard
🖱️ mouse | computer mouse
🖨️ impressora | printer
💾 disquete | floppy disk
💿 CD, disco | CD, disc
📷 câmera, máquina fotográfica | camera
📹 filmadora | video camera
🎥 câmera de cinema | film camera
📽️ projetor | projector
🎞️ filme | film
📡 antena | antenna
🔨 martelo | hammer
🪓 machado | axe
⛏️ picareta | pickaxe
🔧 chave inglesa | wrench, spanner
🪛 chave de fenda | screwdriver
🪚 serrote ~ serra | saw
🔩 parafuso | bolt, screw
⚙️ engrenagem | gear
🛠️ ferramentas | tools
🧰 caixa de ferramentas | toolbox
🪜 escada | ladder
🧲 ímã | magnet
⛓️ corrente | chain
🪝 gancho ~ anzol | hook
⚖️ balança | scales
🛢️ barril, tambor de óleo | oil drum
🧵 linha, carretel | thread
🪡 agulha | needle
🧶 lã, novelo | yarn, wool
🪢 nó ~ corda | knot, rope
🧷 alfinete | safety pin
📦 caixa, pacote | box, package
✉️ envelope, carta | envelope, letter
📫 caixa de correio | mailbox
💰 saco de dinheiro | money bag
🪙 moeda | coin
💵 dinheiro | money
💳 cartão | credit card
🧾 recibo | receipt
🩹 curativo | bandage
🩺 estetoscópio | stethoscope
🩼 muleta | crutch
🩻 raio X | X-ray
🦯 bengala | white cane
☂️ guarda-chuva, sombrinha | umbrella
⛱️ guarda-sol | parasol
🪭 leque | hand fan
🔔 sino | bell
🛎️ campainha | service bell
🎴 mesa | table
🎴 panela | pot, saucepan
🎴 fogão ~ forno | stove, cooker ~ oven
🎴 geladeira | fridge, refrigerator
🎴 rede | hammock
🎴 tapete | rug, carpet
🎴 gaveta | drawer
🎴 pia | sink
🎴 toalha | towel
🎴 garrafa | bottle
🎴 caneca | mug
🎴 jarra | jug, pitcher
🎴 copo | glass
🎴 ferro, ferro de passar | iron
🎴 ventilador | fan
🎴 liquidificador | blender
🎴 rodo | squeegee
🎴 pá | shovel, spade
🎴 regador | watering can
🎴 gaiola | cage, birdcage
🎴 funil | funnel
🎴 mola | coil ~ spring
🎴 cabide | hanger
🎴 travesseiro ~ almofada | pillow
🎴 armário, guarda-roupa | wardrobe, closet
🎴 abajur | lamp
🎴 berço | crib, cot
🎴 chupeta | pacifier
🎴 pente | comb
🎴 cano | pipe
🎴 prego | metal nail ~ nail
🎴 saco | sack
🎴 cortina | curtain
🎴 aspirador, aspirador de pó | vacuum cleaner
🎴 batedeira | mixer
🎴 micro-ondas, microondas | microwave
`;

export const SCHOOL = `
📖 livro ~ ler | book ~ read
📚 livros ~ biblioteca | books ~ library
📕 livro vermelho | red book
📗 livro verde | green book
📘 livro azul | blue book
📓 caderno | notebook
📒 agenda | diary
🗒️ bloco de notas | notepad
📄 papel | paper, page
📝 lição, tarefa | homework, memo
📜 pergaminho | scroll
📰 jornal | newspaper
🔖 marcador de página | bookmark
🏷️ etiqueta | label, tag
✏️ lápis | pencil
🖊️ caneta | pen
🖋️ caneta-tinteiro | fountain pen
🖍️ giz de cera ~ giz | crayon
🖌️ pincel | paintbrush, brush
🎨 tinta, paleta, aquarela | paint, palette
✂️ tesoura | scissors
📏 régua | ruler
📐 esquadro | set square
📎 clipe | paper clip
📌 tachinha | pin, pushpin
📋 prancheta | clipboard
📁 pasta | folder
🗄️ arquivo | filing cabinet
📅 calendário | calendar
📊 gráfico | chart, graph
📈 gráfico subindo | rising chart
📉 gráfico descendo | falling chart
🎒 mochila | backpack, schoolbag
💼 maleta | briefcase
🎓 formatura | graduation
🧮 ábaco | abacus
🔍 lupa | magnifying glass
🔬 microscópio | microscope
🔭 telescópio, luneta | telescope
🧪 tubo de ensaio | test tube
🧫 placa de Petri | Petri dish
🧬 DNA | DNA
🎴 borracha | eraser
🎴 cola | glue
🎴 apontador | sharpener, pencil sharpener
🎴 lousa, quadro-negro ~ quadro | blackboard, chalkboard ~ board
`;

export const CLOTHES = `
👕 camiseta, camisa | T-shirt, shirt
👚 blusa | blouse
👔 gravata | tie
👖 calça | trousers, pants, jeans
🩳 bermuda, short | shorts
👗 vestido | dress
👘 quimono | kimono
🥻 sári | sari
🩱 maiô | swimsuit
🧥 casaco, jaqueta | coat, jacket
🥼 jaleco | lab coat
🦺 colete | vest
🧣 cachecol | scarf
🧤 luva | gloves, glove
🧦 meia | socks, sock
👞 sapato | shoe
👟 tênis | sneaker, trainer
🥾 bota de trilha | hiking boot
👢 bota | boot
🥿 sapatilha | flat shoe
🩰 sapatilha de balé, balé | ballet
👠 salto alto | high heel
👡 sandália | sandal
🩴 chinelo | flip-flop
🧢 boné | cap
👒 chapéu | hat
🎩 cartola | top hat
⛑️ capacete | helmet
👑 coroa | crown
👓 óculos | glasses
🕶️ óculos de sol | sunglasses
🥽 óculos de proteção | goggles
👜 bolsa | bag, handbag
👛 carteira, porta-moedas | purse
👝 estojo | pouch, pencil case
🛍️ sacola | shopping bag
💍 anel | ring
💎 diamante, joia | diamond, gem
📿 colar | necklace, beads
💄 batom | lipstick
🎀 laço, fita | ribbon
🎴 saia | skirt
🎴 pijama | pajamas, pyjamas
🎴 cinto ~ fivela | belt
🎴 fralda | diaper, nappy
🎴 zíper | zipper, zip
🎴 botão | button
🎴 cocar | headdress
`;

export const PLAY = `
⚽ bola, futebol | ball, soccer, football
🏀 basquete | basketball
🏐 vôlei | volleyball
🏈 futebol americano | American football
⚾ beisebol | baseball
🎾 bola de tênis ~ raquete | tennis
🏉 rúgbi | rugby
🥏 frisbee | frisbee
🎳 boliche | bowling
🎱 sinuca | pool ball
🏏 críquete | cricket bat
🏑 hóquei | hockey
🏒 hóquei no gelo | ice hockey
🏓 pingue-pongue, raquete | table tennis, ping-pong
🏸 badminton | badminton
🥊 boxe | boxing
🥋 judô, caratê | judo, karate
🥅 gol, trave | goal ~ net
⛳ golfe | golf
⛸️ patins de gelo | ice skate
🎿 esqui | ski
🛷 trenó | sled
🎣 pescaria, vara de pescar | fishing
🤿 mergulho | diving
🏊 nadar, natação | swim, swimming
🏄 surfe | surf, surfing
🚣 remar | rowing
🚴 ciclista, pedalar | cyclist, cycling
🤸 ginástica ~ cambalhota | gymnastics, cartwheel
🏋️ levantar peso | weightlifting
🤾 handebol | handball
🧗 escalar | climb
🏇 hipismo | horse riding
🤹 malabarista | juggler
🏆 troféu, taça | trophy
🏅 medalha | medal
🥇 medalha de ouro | gold medal
🥈 medalha de prata | silver medal
🥉 medalha de bronze | bronze medal
🎯 alvo | target
🏁 chegada | finish flag
🚩 bandeira | flag
🎲 dado | dice, die
🧩 quebra-cabeça | puzzle, jigsaw
🧸 ursinho, urso de pelúcia ~ brinquedo | teddy bear, teddy ~ toy
🪆 matriosca | nesting doll
🪁 pipa | kite
🪀 ioiô | yo-yo
🪃 bumerangue | boomerang
🪅 pinhata | piñata
🪄 varinha | wand
🔮 bola de cristal | crystal ball
🎮 videogame | video game
🕹️ joystick | joystick
♟️ xadrez | chess
🃏 coringa ~ baralho | joker ~ cards
🎈 balão, bexiga | balloon
🎁 presente | gift, present
🎉 confete | confetti
🎆 fogos de artifício | fireworks
🎄 árvore de Natal, Natal | Christmas tree, Christmas
🎃 abóbora | pumpkin
🎭 teatro, máscara | theater, theatre, mask
🎬 cinema | cinema, movie
🎟️ ingresso | ticket
🪩 globo de espelhos | mirror ball
🎸 violão, guitarra | guitar
🎹 piano | piano
🎻 violino | violin
🎺 trompete, corneta | trumpet
🎷 saxofone | saxophone
🪗 sanfona, acordeão | accordion
🪕 banjo | banjo
🥁 tambor | drum
🪘 atabaque | conga
🪇 chocalho | maracas
🪈 flauta | flute
🎤 microfone | microphone
🎧 fone de ouvido, fone | headphones
🎵 música, nota musical | music
🎼 partitura | sheet music
📣 megafone | megaphone
📯 trompa | horn
🎴 peteca | peteca
🎴 pião | spinning top
🎴 boneca | doll
🎴 balanço | swing
🎴 gangorra | seesaw
🎴 amarelinha | hopscotch
🎴 cata-vento, catavento | pinwheel
🎴 corda, corda de pular | jump rope, skipping rope ~ rope
🎴 apito | whistle
🎴 pandeiro | tambourine
🎴 berimbau | berimbau
🎴 xilofone | xylophone
🎴 bola de gude, bolinha de gude, gude | marbles, marble
`;

export const SIGNS = `
❤️ coração, amor | heart, love
🧡 coração laranja | orange heart
💛 coração amarelo | yellow heart
💚 coração verde | green heart
💙 coração azul | blue heart
💜 coração roxo | purple heart
🔴 vermelho | red
🟠 círculo laranja | orange circle
🟡 amarelo | yellow
🟢 verde | green
🔵 azul | blue
🟣 roxo | purple
🟤 marrom | brown
⚫ preto | black
⚪ branco | white
⭕ círculo | circle
🟥 quadrado | square
🟧 quadrado laranja | orange square
🟨 quadrado amarelo | yellow square
🟩 quadrado verde | green square
🟦 quadrado azul | blue square
🟪 quadrado roxo | purple square
⬜ quadrado branco | white square
⬛ quadrado preto | black square
🔺 triângulo | triangle
🔷 losango | rhombus
➕ sinal de mais | plus
➖ sinal de menos | minus
✖️ sinal de vezes | times sign
➗ sinal de dividir | division sign
🟰 sinal de igual | equals
❓ interrogação | question mark
❗ exclamação | exclamation mark
✅ certo | check mark
❌ errado | cross mark
⬆️ seta para cima | up
⬇️ seta para baixo | down
⬅️ esquerda | left arrow
➡️ direita, seta | right arrow, arrow
♻️ reciclagem | recycling
⚠️ atenção | warning
🚫 proibido | forbidden
♿ acessibilidade | accessibility
💬 conversa | speech bubble
💭 pensamento | thought
💤 soneca | nap
0️⃣ zero | zero
1️⃣ um | one
2️⃣ dois | two
3️⃣ três | three
4️⃣ quatro | four
5️⃣ cinco | five
6️⃣ seis | six
7️⃣ sete | seven
8️⃣ oito | eight
9️⃣ nove | nine
🔟 dez | ten
🕐 uma hora | one o'clock
🕑 duas horas | two o'clock
🕒 três horas | three o'clock
🕓 quatro horas | four o'clock
🕔 cinco horas | five o'clock
🕕 seis horas | six o'clock
🕖 sete horas | seven o'clock
🕗 oito horas | eight o'clock
🕘 nove horas | nine o'clock
🕙 dez horas | ten o'clock
🕚 onze horas | eleven o'clock
🕛 doze horas | twelve o'clock
`;
