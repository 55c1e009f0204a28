- name: its two crew can pilot, and no one else
  p1: {play: [Shuttle = 24053, Ahsoka Tano = character die 1MD 2RD 3ID 1Sh 1R -, Professor Huyang = character die 1MD 2RD 3ID 1Sh 1R -, Ally = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Ahsoka Tano, yes]
  expect: {Shuttle: piloted, Professor Huyang: Piloting, Ally: not Piloting}

- name: the special heals
  p1: {play: [Shuttle = 24053, Hero = character (damage 2)], pool: [Shuttle Sp]}
  steps:
    - p1: [resolve Shuttle Sp, option 1, pick Hero]
  expect: {Hero: damage 1}

- name: or plays a lightsaber for one less
  p1: {play: [Shuttle = 24053], pool: [Shuttle Sp], resources: 1, hand: [Old Lightsaber = upgrade cost 2, Gun = upgrade], discard: [New Lightsaber = upgrade cost 2]}
  steps:
    - p1: [resolve Shuttle Sp, option 2]
    - offers: [pick Old Lightsaber, pick New Lightsaber]
    - p1: pick New Lightsaber
  expect: {New Lightsaber: in play, p1: {resources: 0}}

- name: a lightsaber comes from your hand or your own discard pile
  p1: {play: [24053], pool: [Ahsoka Tano's T-6 Jedi Shuttle Sp, 1MD], resources: 2, hand: [Lightsaber Throw], discard: [24087]}
  p2: {discard: [01059]}
  steps:
    - p1: [resolve Ahsoka Tano's T-6 Jedi Shuttle Sp, option 2]
    - offers: [pick Lightsaber Throw, pick Bygone Lightsaber]
