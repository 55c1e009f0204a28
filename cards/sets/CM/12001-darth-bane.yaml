- name: only his first ability of the game is cheaper
  p1: {play: [Darth Bane], hand: [One = ability upgrade cost 3, Two = ability upgrade cost 3], resources: 2}
  steps:
    - p1: play One
    - expect: {p1: {resources: 1}}
    - p2: pass
    - p1: [pass, done]
    - p1: [play Two, done]
  expect: {p1: {resources: 0}, round: 2}

- name: an ability for someone else is not
  p1: {play: [Darth Bane, A = character], hand: [One = ability upgrade cost 3], resources: 3}
  steps:
    - p1: [play One, pick A]
  expect: {p1: {resources: 0}}

- name: the special deals the cost of one of his upgrades
  p1: {play: [Darth Bane, A = character, One = upgrade cost 3 (on Darth Bane), Two = upgrade cost 1 (on Darth Bane), Far = upgrade cost 5 (on A)], pool: [Darth Bane Sp]}
  steps:
    - p1: resolve Darth Bane Sp
    - offers: [pick One, pick Two]
    - p1: pick One
  expect: {Pawn2: damage 3}

- name: a weapon on him does not use up the discount
  p1: {play: [It = 12001], hand: [W = upgrade weapon cost 1, U = upgrade ability cost 3], resources: 4}
  steps:
    - p1: play W
    - p2: pass
    - p1: [play U, done]
  expect: {p1: {resources: 2}}

- name: of two abilities that one effect plays, only the first is cheaper
  p1: {play: [It = 12001], hand: [One = ability upgrade cost 2, Two = ability upgrade cost 2, "Both = event cost 0; play: for lesson in you.hand ability: play lesson"], resources: 2}
  steps:
    - p1: play Both
  expect: {One: on It, Two: on It, p1: {resources: 0}}

- name: back from defeat he is a new card
  source: part 3, In-play
  p1: {play: [It = 12001, A = character], hand: [One = ability upgrade cost 2, Two = ability upgrade cost 2, "End = event cost 0; play: defeat you.characters sith", "Back = event cost 0; play: put you.aside defeated into play"]}
  p2: {claimed: true}
  steps:
    - p1: [play One, play End, play Back, play Two]
  expect: {Two: on It}
