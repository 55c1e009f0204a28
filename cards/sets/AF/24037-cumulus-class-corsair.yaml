- name: it brings a pirate, scoundrel or vehicle along
  p1: {play: [Cumulus-Class Corsair, A = character pirate die 1MD 2RD 3ID 1Sh 1R -, B = character scoundrel die 1MD 2RD 3ID 1Sh 1R -, C = support vehicle die 1MD 2RD 3ID 1Sh 1R -, E = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Cumulus-Class Corsair, yes]
    - offers: [pick A, pick B, pick C]
    - p1: pick C
  expect: {C: exhausted}

- name: it launches a fighter die
  luck: [2RD]
  p1: {play: [Cumulus-Class Corsair]}
  steps:
    - p1: use Cumulus-Class Corsair
  expect: {p1: {pool: [Pirate Snub Fighter 2RD]}}

- name: a vehicle without a die cannot be brought along
  p1: {play: [It = 24037, Cart = support vehicle]}
  p2: {play: [B = character pirate]}
  steps:
    - p1: activate It
  expect: {Cart: ready, B: ready, next: p2}

- name: a docked vehicle cannot be activated
  p1: {play: [It = 24037, Bike = upgrade vehicle die 1MD 2RD 1Sh 1R 3ID - (on Pawn1)]}
  steps:
    - p1: activate It
  expect: {Bike: ready, next: p2}
