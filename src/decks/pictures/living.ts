// A line is a picture, its names in Portuguese, and after `|` in English. The first name is the one
// that is spoken. Any name is a sure match for a typed word, except those after `~`, which only a search finds.
// A line that begins with 🎴 is a file in `drawn/`. Decks store its first name, so that never changes.

export const ANIMALS = `
🐶 cachorro, cão, cachorrinho, cadela | dog, puppy
🐱 gato, gata, gatinho | cat, kitten
🐭 rato, ratinho, camundongo | mouse
🐰 coelho, coelha, coelhinho | rabbit, bunny
🦊 raposa | fox
🐻 urso, ursa | bear
🐼 panda | panda
🐨 coala | koala
🐯 tigre | tiger
🦁 leão | lion
🐮 vaca | cow
🐷 porco, porquinho | pig
🐸 sapo, rã, perereca | frog, toad
🐵 macaco, macaca, mico | monkey
🐔 galinha | hen, chicken
🐧 pinguim | penguin
🐤 pintinho, pinto | chick
🦆 pato | duck
🦅 águia | eagle
🦉 coruja | owl
🦇 morcego | bat
🐺 lobo | wolf
🐴 cavalo, égua, pônei | horse, pony
🦄 unicórnio | unicorn
🐝 abelha | bee
🐛 lagarta ~ inseto | caterpillar, bug
🦋 borboleta | butterfly
🐌 caracol, caramujo | snail
🐞 joaninha | ladybug, ladybird
🐜 formiga | ant
🐢 tartaruga, jabuti | turtle, tortoise
🐍 cobra, serpente, jiboia, sucuri | snake
🦎 lagarto, lagartixa, iguana | lizard, gecko, iguana
🐙 polvo | octopus
🦐 camarão | shrimp, prawn
🦀 caranguejo, siri | crab
🐠 peixe, peixinho | fish
🐬 golfinho | dolphin
🐳 baleia | whale
🦈 tubarão | shark
🐊 jacaré, crocodilo | alligator, crocodile
🐆 onça, leopardo, onça-pintada | jaguar, leopard
🦍 gorila | gorilla
🐘 elefante | elephant
🦏 rinoceronte | rhino, rhinoceros
🐫 camelo | camel
🐑 ovelha | sheep, lamb
🐐 cabra, bode | goat
🦌 cervo, veado, rena | deer, reindeer
🦃 peru | turkey
🦓 zebra | zebra
🦒 girafa | giraffe
🦛 hipopótamo | hippo, hippopotamus
🦘 canguru | kangaroo
🦥 bicho-preguiça, preguiça | sloth
🦦 lontra ~ ariranha | otter
🦨 cangambá | skunk
🦡 texugo | badger
🦫 castor | beaver
🦔 ouriço, porco-espinho | hedgehog
🐿️ esquilo | squirrel, chipmunk
🐹 hamster | hamster
🐀 ratazana | rat
🐁 rato branco | white mouse
🐇 lebre ~ coelho | hare ~ rabbit
🦝 guaxinim | raccoon
🦧 orangotango | orangutan
🐒 macaquinho | little monkey
🐕 cão de pé ~ cachorro | standing dog
🐩 poodle ~ cachorro | poodle ~ dog
🦮 cão-guia | guide dog
🐈 gato de pé | standing cat
🐈‍⬛ gato preto | black cat
🐅 tigre andando | walking tiger
🐎 cavalo correndo | running horse
🫏 burro, jumento, jegue, asno | donkey
🫎 alce | moose, elk
🐂 boi, touro | ox, bull
🐃 búfalo | buffalo
🐄 vaca leiteira | dairy cow
🦬 bisão | bison
🐖 leitão ~ porco | piglet ~ pig
🐗 javali | boar
🐏 carneiro | ram
🐪 dromedário | dromedary
🦙 lhama | llama
🦣 mamute | mammoth
🐻‍❄️ urso-polar | polar bear
🐾 pegadas de bicho ~ pata | paw prints, paw
🐓 galo | rooster
🐣 pintinho no ovo | hatching chick
🐥 pintinho de frente | baby chick
🐦 pássaro, passarinho, ave | bird
🐦‍⬛ corvo | crow, raven
🕊️ pomba, pombo ~ paz | dove, pigeon ~ peace
🦢 cisne | swan
🪿 ganso | goose
🦤 dodô | dodo
🦩 flamingo | flamingo
🦚 pavão | peacock
🦜 papagaio, periquito | parrot
🪶 pena | feather
🪽 asa | wing
🪺 ninho | nest
🐲 cara de dragão | dragon face
🐉 dragão | dragon
🦕 dinossauro | dinosaur
🦖 tiranossauro ~ dinossauro | T. rex ~ dinosaur
🐋 baleia-azul | blue whale
🦭 foca | seal
🐟 sardinha ~ peixe | sardine ~ fish
🐡 baiacu | pufferfish
🐚 concha | shell, seashell
🪸 coral | coral
🪼 água-viva | jellyfish
🦞 lagosta | lobster
🦑 lula | squid
🦪 ostra | oyster
🪲 besouro | beetle
🦗 grilo, gafanhoto | cricket, grasshopper
🪳 barata | cockroach
🕷️ aranha | spider
🕸️ teia | web, cobweb
🦂 escorpião | scorpion
🦟 mosquito, pernilongo | mosquito
🪰 mosca | fly
🪱 minhoca | worm
🦠 micróbio, vírus, bactéria | microbe, germ, virus
🎴 tatu | armadillo
🎴 tucano | toucan
🎴 arara | macaw
🎴 capivara | capybara
🎴 tamanduá, tamanduá-bandeira | anteater
🎴 urubu | vulture
🎴 ema | rhea
🎴 beija-flor, colibri | hummingbird
🎴 vaga-lume, vagalume, pirilampo | firefly
🎴 cavalo-marinho | seahorse
🎴 estrela-do-mar | starfish
🎴 lesma | slug
🎴 libélula | dragonfly
🎴 arraia, raia | stingray
🎴 avestruz | ostrich
🎴 camaleão | chameleon
🎴 orca | orca, killer whale
🎴 morsa | walrus
🎴 pelicano | pelican
🎴 cegonha | stork
🎴 ornitorrinco | platypus
`;

export const NATURE = `
🌳 árvore | tree
🌲 pinheiro | pine, pine tree
🌴 coqueiro, palmeira | palm tree
🌵 cacto | cactus
🌱 broto, muda | seedling, sprout
🪴 planta, vaso de planta | plant
🌿 ramo, erva | herb, sprig
☘️ trevo | clover, shamrock
🍀 trevo de quatro folhas ~ sorte | four-leaf clover ~ luck
🍃 folha | leaf, leaves
🍂 folhas secas, outono | fallen leaves, autumn
🍁 folha de bordo | maple leaf
🌾 trigo | wheat
🍄 cogumelo | mushroom
🌸 flor | flower, blossom
🌹 rosa | rose
🥀 flor murcha | wilted flower
🌺 hibisco | hibiscus
🌻 girassol | sunflower
🌼 margarida | daisy
🌷 tulipa | tulip
🪻 jacinto | hyacinth
🪷 lótus | lotus
💐 buquê ~ flores | bouquet ~ flowers
🪨 pedra, rocha | rock, stone
🪵 madeira, lenha, tronco | wood, log
☀️ sol | sun
🌞 sol sorrindo | smiling sun
🌙 lua ~ noite | moon ~ night
🌕 lua cheia | full moon
🌑 lua nova | new moon
🌓 meia-lua | half moon
🌛 lua sorrindo | smiling moon
⭐ estrela | star
🌟 estrela brilhante | shining star
🌠 estrela cadente | shooting star
✨ brilho | sparkles
☄️ cometa | comet
🪐 planeta, Saturno | planet, Saturn
🌌 galáxia, Via Láctea | galaxy, Milky Way
🌎 Terra, mundo, globo | Earth, world, globe
🌍 África e Europa ~ globo | Africa and Europe ~ globe
🌏 Ásia e Oceania ~ globo | Asia and Oceania ~ globe
☁️ nuvem | cloud
⛅ nublado | cloudy
🌦️ sol e chuva | sun and rain
🌧️ chuva | rain
⛈️ tempestade | storm
🌩️ trovão | thunder
🌨️ nevasca ~ neve | snowfall ~ snow
⚡ raio, relâmpago | lightning
🌪️ tornado, redemoinho | tornado
🌀 ciclone, furacão | cyclone, hurricane
🌫️ neblina | fog
🌬️ vento | wind
🌈 arco-íris | rainbow
❄️ neve, floco de neve ~ frio | snow, snowflake ~ cold
⛄ boneco de neve | snowman
🔥 fogo, chama, fogueira | fire, flame
💧 água, gota | water, drop
💦 respingos | splash
🌊 onda, mar | wave, sea
🫧 bolha | bubble
⛰️ montanha, morro | mountain, hill
🏔️ montanha nevada | snowy mountain
🌋 vulcão | volcano
🏖️ praia | beach
🏝️ ilha | island
🏜️ deserto | desert
🏞️ rio ~ parque | river ~ park
🌅 nascer do sol, amanhecer | sunrise
🌄 sol nas montanhas | sun over mountains
🌇 pôr do sol | sunset
🌃 noite | night
🎴 lago, lagoa | lake, pond
🎴 floresta, mata, bosque ~ mato | forest, woods
`;

export const FOOD = `
🍎 maçã | apple
🍌 banana | banana
🍇 uva | grapes, grape
🍉 melancia | watermelon
🍊 laranja, tangerina, mexerica | orange, tangerine
🍋 limão | lemon
🍍 abacaxi | pineapple
🍐 pera, pêra | pear
🍑 pêssego | peach
🍒 cereja | cherry, cherries
🍓 morango | strawberry, strawberries
🥝 kiwi | kiwi
🍈 melão | melon
🥑 abacate | avocado
🍅 tomate | tomato, tomatoes
🍏 maçã verde | green apple
🥭 manga | mango
🥥 coco | coconut
🫐 mirtilo | blueberry, blueberries
🫒 azeitona | olive
🍆 berinjela | eggplant, aubergine
🥔 batata | potato, potatoes
🍠 batata-doce | sweet potato
🥕 cenoura | carrot
🌽 milho, espiga | corn
🌶️ pimenta | chili
🫑 pimentão | bell pepper
🥒 pepino | cucumber
🥬 alface, couve, verdura | lettuce
🥦 brócolis | broccoli
🧄 alho | garlic
🧅 cebola | onion
🥜 amendoim | peanut
🫘 feijão | beans, bean
🫛 ervilha, vagem | peas, pea
🫚 gengibre | ginger
🌰 castanha | chestnut, nut
🍞 pão | bread
🥐 croissant | croissant
🥖 baguete ~ pão | baguette ~ bread
🫓 pão sírio | flatbread
🥨 pretzel | pretzel
🥯 rosca | bagel
🥞 panqueca | pancake
🧇 waffle | waffle
🧀 queijo | cheese
🥚 ovo | egg
🍳 ovo frito, frigideira | fried egg, frying pan
🧈 manteiga | butter
🥩 carne, bife | meat, steak
🍖 carne no osso | meat on the bone
🍗 frango, coxa de frango | drumstick
🥓 bacon | bacon
🍔 hambúrguer | burger, hamburger
🍟 batata frita | fries, French fries
🍕 pizza | pizza
🌭 cachorro-quente | hot dog
🥪 sanduíche, lanche | sandwich
🌮 taco | taco
🌯 burrito | burrito
🫔 pamonha | tamale
🥙 pão recheado | stuffed flatbread
🧆 falafel | falafel
🥘 paella | paella
🍲 sopa | soup, stew
🫕 fondue | fondue
🥣 tigela ~ cereal, mingau | bowl ~ cereal
🥗 salada | salad
🍿 pipoca | popcorn
🧂 sal, saleiro | salt
🥫 lata | can, tin
🍱 marmita | lunch box
🍚 arroz | rice
🍙 bolinho de arroz | rice ball
🍛 arroz com molho ~ almoço | curry ~ lunch
🍜 lámen | noodles, ramen
🍝 macarrão, espaguete | spaghetti, pasta
🍣 sushi | sushi
🍤 camarão frito | fried shrimp
🍢 espetinho | skewer
🥟 pastel | dumpling
🥠 biscoito da sorte | fortune cookie
🥡 comida para viagem | takeaway
🍦 sorvete | ice cream
🍧 raspadinha | shaved ice
🍨 taça de sorvete | sundae
🍩 rosquinha | doughnut, donut
🍪 biscoito, bolacha | cookie, biscuit
🎂 bolo, aniversário | cake, birthday
🍰 fatia de bolo | slice of cake
🧁 bolinho, cupcake | cupcake, muffin
🥧 torta | pie
🍫 chocolate | chocolate
🍬 bala, doce, bombom | candy, sweet
🍭 pirulito | lollipop
🍮 pudim | pudding, custard
🍯 mel | honey
🍼 mamadeira | baby bottle
🥛 leite | milk
☕ café, xícara | coffee, cup
🍵 chá | tea
🫖 bule | teapot
🧃 suco | juice
🥤 refrigerante ~ copo, canudo | soda ~ cup, straw
🧋 chá de bolinhas | bubble tea
🧉 chimarrão | mate
🧊 gelo | ice
🍽️ prato | plate, dish
🍴 garfo, talheres | fork, cutlery
🥄 colher | spoon
🔪 faca | knife
🥢 hashi | chopsticks
🫙 pote | jar
🏺 vaso, jarro | vase
🎴 caju | cashew
🎴 goiaba | guava
🎴 mamão | papaya
🎴 maracujá | passion fruit
🎴 jaca | jackfruit
🎴 amora | mulberry, blackberry
🎴 jabuticaba | jabuticaba
🎴 figo | fig
🎴 mandioca, aipim, macaxeira | cassava
🎴 beterraba | beet, beetroot
🎴 picolé | ice pop, ice lolly
🎴 brigadeiro | brigadeiro
🎴 coxinha | coxinha
🎴 quiabo | okra
🎴 repolho | cabbage
🎴 ameixa | plum
🎴 salsicha | sausage
🎴 gelatina | jelly
`;

export const PEOPLE = `
👶 bebê, neném | baby
🧒 criança | child, kid
👦 menino, garoto | boy
👧 menina, garota | girl
🧑 pessoa | person
👨 homem, pai, papai ~ tio | man, father, dad ~ uncle
👩 mulher, mãe, mamãe ~ tia | woman, mother, mom, mum ~ aunt
👴 vovô, avô, idoso | grandfather, grandpa
👵 vovó, avó, idosa | grandmother, grandma
🧔 barba | beard
👨‍🦲 careca | bald
🤰 grávida | pregnant
👩‍🏫 professora | teacher
👨‍🏫 professor | male teacher
🧑‍🎓 estudante ~ aluno, aluna | student, graduate
👨‍⚕️ médico | doctor
👩‍⚕️ médica, enfermeira | nurse
👨‍🌾 fazendeiro, agricultor | farmer
👩‍🌾 fazendeira, agricultora | woman farmer
👨‍🍳 cozinheiro ~ padeiro | cook, chef
👩‍🍳 cozinheira | woman cook
👨‍🔧 mecânico | mechanic
🧑‍🏭 operário | factory worker
👩‍🔬 cientista | scientist
👩‍💻 programadora | programmer
👩‍🎤 cantora | singer
👨‍🎤 cantor | male singer
👨‍🎨 pintor, artista | artist, painter
👨‍✈️ piloto | pilot
🧑‍🚀 astronauta | astronaut
👨‍🚒 bombeiro | firefighter
👩‍⚖️ juíza ~ juiz | judge
👮 policial, polícia | police officer, police
🕵️ detetive | detective
💂 guarda, soldado | guard ~ soldier
🥷 ninja | ninja
👷 pedreiro | builder
🤴 rei, príncipe | king, prince
👸 rainha, princesa | queen, princess
👰 noiva | bride
🤵 noivo | groom
🎅 Papai Noel | Santa, Santa Claus
🤶 Mamãe Noel | Mrs. Claus
👼 anjo | angel
🦸 super-herói, herói | superhero, hero
🧙‍♂️ mago, mágico | wizard
🧙‍♀️ bruxa | witch
🧚 fada | fairy
🧜‍♀️ sereia | mermaid
🧝 elfo, duende | elf
🧞 gênio | genie
🧌 ogro | troll, ogre
🤡 palhaço | clown
👻 fantasma | ghost
👽 alienígena, extraterrestre | alien
👾 monstro | monster
🤖 robô | robot
🚶 andar, caminhar | walk
🏃 correr, corrida | run
🧍 de pé | stand
🧎 ajoelhar | kneel
💃 dançar, dançarina ~ bailarina | dance, dancer
🕺 dançarino | man dancing
🧘 ioga, meditar | yoga
🛀 banho | bath
🛌 deitar | lie down
🙋 levantar a mão | raise a hand
🗣️ falar | speak, talk
🫂 abraço | hug
👣 pegadas | footprints
👁️ olho | eye
👀 olhos | eyes
👂 orelha, ouvido | ear
🦻 aparelho auditivo | hearing aid
👃 nariz | nose
👄 boca, lábios | mouth, lips
👅 língua | tongue
🦷 dente | tooth, teeth
🦴 osso | bone
🧠 cérebro | brain
🫀 coração humano | human heart
🫁 pulmão, pulmões | lungs
💪 braço, músculo ~ forte | arm, muscle ~ strong
🦵 perna ~ joelho | leg ~ knee
🦶 pé | foot, feet
✋ mão | hand
☝️ dedo | finger
💅 unha | nail polish ~ nail
👍 joinha, polegar | thumbs up, thumb
👎 polegar para baixo | thumbs down
👋 tchau, aceno | goodbye, bye
👏 palmas | clap
🙌 mãos para cima | hands up
🤝 aperto de mão | handshake
🙏 mãos juntas | folded hands
✌️ dois dedos | two fingers
✍️ escrever | write
🫶 coração com as mãos | heart hands
😀 feliz, alegre, alegria | happy
🙂 sorriso ~ rosto, cara | smile ~ face
😂 risada, rir | laugh
😉 piscar | wink
😊 contente | pleased
😍 encantado | delighted
🥰 carinho | loving
😘 beijo | kiss
😋 gostoso | yummy
😛 careta | silly
🤗 acolhedor | welcoming
🤫 silêncio | quiet
🤔 pensar, pensativo | think
😐 sério | serious
😴 dormir, sono | sleep
🥱 bocejo, cansado | yawn, tired
😷 máscara de proteção | face mask
🤒 doente, febre | sick, fever
🤕 machucado | hurt
🤢 enjoado, nojo | queasy
🤧 espirro, resfriado | sneeze
🥵 calor | hot
🥶 frio | cold
🤠 caubói | cowboy
🥳 festa | party
😎 de óculos escuros | cool
🤓 estudioso | studious
😕 confuso | confused
😟 preocupado | worried
😮 surpreso, surpresa | surprised
😳 vergonha | embarrassed
😨 medo | scared, afraid
😱 susto | fright
😢 triste, tristeza | sad
😭 chorar, choro | cry
😠 bravo, raiva, zangado | angry
😌 calmo | calm
🤩 animado | excited
🎴 saci, saci-pererê ~ folclore | Saci
🎴 curupira ~ folclore | Curupira
🎴 mula sem cabeça ~ folclore | headless mule
🎴 bumba meu boi, boi-bumbá ~ folclore | Bumba Meu Boi
🎴 pirata | pirate
🎴 bigode | moustache, mustache
🎴 xerife | sheriff
`;
