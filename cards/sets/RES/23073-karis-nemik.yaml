- name: he adds to no plot or Blue card
  p1: {play: [Nemik = 23073, Plan = red plot, Cart = support]}
  p2: {play: [B = blue character, Tank = red support]}
  steps:
    - p1: [activate Nemik, "yes", option 1]
    - offers: [pick Nemik, pick Cart, pick Tank]
    - p1: pick Cart
  expect: {Cart: resources 1}

- name: he takes one away
  p1: {play: [Nemik = 23073]}
  p2: {play: [B = blue character (resources 1), Tank = red support (resources 2)]}
  steps:
    - p1: [activate Nemik, "yes", option 2]
  expect: {Tank: resources 1}

- name: he can add to the battlefield or an opponent's card
  p1: {play: [It = 23073], battlefield: "03153"}
  p2: {play: [A = blue character, S = red support]}
  steps:
    - p1: [activate It, "yes", option 1]
    - has: [pick S, pick B'Omarr Monastery]
    - p1: pick S
  expect: {S: resources 1}
