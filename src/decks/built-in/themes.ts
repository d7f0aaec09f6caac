/** The pictures of the decks of equal pairs. Each is one code point, which terminals draw two columns wide. */
export const THEME_FACES = {
  animals:
    '🐶🐱🐭🐰🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🐤🦆🦅🦉🦇🐺🐴🦄🐝🐛🦋🐌🐞🐜🐢🐍🦎🐙🦐🦀🐠🐬🐳🦈🐊🐆🦍🐘🦏🐫🐑🐐🦌🦃',
  fruit: '🍎🍌🍇🍉🍊🍋🍍🍐🍑🍒🍓🥝🍈🥑🍅',
  food: '🍞🧀🍳🍔🍟🍕🌭🍿🍚🍝🍦🍩🍪🎂🍫🍬🍭🍮🍯🥛🥕🌽🥔🥜🥗',
  transport: '🚗🚕🚌🚑🚒🚓🚚🚜🚲🛴🛵🚂🚄🚇🚠🚁🚀⛵🛶🚤🚢🚦',
  toys: '⚽🏀🏐🎳🏓🏸🥊🥋🎣🏆🎯🎲🎮🎈🎁🎨🎸🎹🥁🎺🎠🎡🎪🤖',
  nature: '🌳🌲🌴🌵🌱🍀🍁🍄🌸🌹🌻🌷🌞🌙⭐⛅⚡🌈⛄🔥💧🌊🌋🌎',
  clothes: '👕👚👔👖👗👞👟👢👡👒🎩👑👓👜🎒💍🎀⌚',
};
