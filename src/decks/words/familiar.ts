/** Things that a six-year-old knows by these names, a line for each first letter and the plainest first. One that has no picture is passed over. */
export const FAMILIAR: string[][] = `
abelha avião anel abacaxi aranha árvore arara abacate anjo apito agulha alface arroz asa alho amendoim ambulância amora armário amarelinha apontador
bola banana bebê bicicleta bule boca baleia bolo boné bota bala boneca batata burro bode biscoito baú bigode boi balão barco balde borboleta bruxa batom barata bolsa bandeira braço boia banco botão borracha balanço berço brigadeiro buzina
casa cama coco cavalo cebola cachorro coelho chave cobra carro caju copo chuva cenoura cadeira coruja chapéu cereja circo cinema coração caneta camelo colher cabra castelo chinelo chocolate chupeta chuveiro caracol coroa caminhão caderno cadeado caixa calça camiseta cabide canoa canguru cesta celular cidade cisne cogumelo cueca capivara chá criança cola caneca cano cinto corda cerca carroça coxinha curupira cortina
dado dedo dente dinossauro dragão dinheiro dominó doce dois dez diamante
elefante escola estrela escada escova espelho esquilo envelope esponja ema
faca fada foca fogo folha flor formiga foguete feijão fita fogão fantasma flauta frango figo funil futebol ferro fralda floresta farol
gato galo girafa galinha gelo goiaba gorila garfo girassol gota gaiola garrafa geladeira gol golfinho grilo gravata guitarra gaveta gangorra gelatina
hipopótamo helicóptero hospital homem hambúrguer
ilha igreja ioiô ímã iglu
jacaré janela joaninha jornal jipe jabuticaba jarra judô jaca
kiwi
lua leão lápis lobo luva laranja livro leite limão lata laço lupa lixo língua lâmpada lagarta linha lanterna lago lesma
macaco mala maçã mola meia mesa moto milho mão menina menino mel melancia morango mochila moeda mamão martelo minhoca morcego mapa mosca melão mamadeira machado música medalha macarrão maracujá mandioca
navio nuvem nariz ninho nove novelo noiva neve nó
ovo olho ovelha osso onça ônibus orelha óculos oito onda
pato pipa peixe panela pé pipoca porta pera peteca pião porco pão pena pirulito piano pudim palhaço pente peru pote pinguim pintinho prato presente pássaro pavão panda polvo pincel pedra pizza pneu praia perna picolé pia pá pirata pijama prego poço pandeiro papagaio
queijo quatro quadro quadrado quiabo
rato rei robô rosa roda relógio rede raposa rainha régua rádio raio rinoceronte rio rodo regador rua
sapo sol sino sapato sofá suco saci sorvete sopa sereia sete seis sabonete sacola salada sanfona sal sanduíche serrote saia saco salsicha
tatu tomate telefone tucano tartaruga tesoura trem tijolo tigre tambor tubarão televisão trator tapete teia tênis torneira três trilho toalha tamanduá travesseiro
uva urso unha urubu unicórnio um
vaca vela violão vovó vassoura vestido vulcão vaso vovô violino varinha ventilador
xícara xadrez xampu xale xilofone xerife
zebra zero zíper
`
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
