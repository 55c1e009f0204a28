- name: the hand is shown, and the chosen event is the only action until it is played
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {hand: [Trick = event cost 1, Ruse = event cost 0, Knife = upgrade cost 0], resources: 1, pool: [1R]}
  steps:
    - p1: play Coercion
    - offers: [pick Trick, pick Ruse]
    - p1: pick Trick
    - expect: {p1: {sees: [Trick, Ruse, Knife]}}
    - offers: [pass, play Trick]
    - p2: play Trick
    - p1: pass
    - has: [play Ruse, claim, resolve 1R]
  expect:
    p2: {resources: 0}

- name: passing does not lift the order
  source: its clarification
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1, pool: [1R]}
  p2: {hand: [Trick = event cost 0]}
  steps:
    - p1: play Coercion
    - p2: pass
    - p1: resolve 1R
    - offers: [pass, play Trick]

- name: an event that cannot be paid for frees that action, and the order is spent
  source: its clarification
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {hand: [Trick = event cost 1], pool: [1R]}
  steps:
    - p1: play Coercion
    - p2: resolve 1R
    - p1: pass
    - has: [play Trick, claim]

- name: the order ends with the round
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {hand: [Trick = event cost 0]}
  steps:
    - p1: play Coercion
    - p2: pass
    - p1: pass
    - p2: done
    - p1: pass
    - has: [play Trick, claim]
  expect:
    round: 2

- name: with two copies in hand the order still binds
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {hand: [2x Trick = event cost 0]}
  steps:
    - p1: play Coercion
    - offers: [pass, play Trick]
    - p2: play Trick
    - p1: pass
    - has: [claim]

- name: it needs a yellow character
  p1: {hand: [Coercion], resources: 1}
  p2: {hand: [Trick = event cost 0]}
  steps:
    - p1: play Coercion
    - has: [claim]
  expect:
    p1: {sees: []}

- name: losing the chosen event frees them
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1, pool: [1Dc]}
  p2: {hand: [Trick = event cost 0, Knife = upgrade cost 0]}
  luck: [Trick]
  steps:
    - p1: play Coercion
    - p2: pass
    - p1: resolve 1Dc
    - has: [play Knife, claim]

- name: it binds only the chosen opponent, and outlasts another's action
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p2: {pool: [1R], hand: [Ruse = event cost 0]}
  p3: {hand: [Trick = event cost 0]}
  steps:
    - p1: [play Coercion, pick p3]
    - p2: resolve 1R
    - offers: [pass, play Trick]

- name: played during the opponent's action, it binds their next one
  turn: p2
  p1: {play: [A = character (damage 9), C = yellow character, One Last Trick], hand: [Coercion]}
  p2: {pool: [2RD], hand: [Long Con]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: [yes, pass]
    - offers: [pass, play Long Con]

- name: an opponent with an empty hand is passed over for one with a card
  p1: {play: [Rogue = yellow character], hand: [Coercion], resources: 1}
  p3: {hand: [Trick = event cost 0]}
  steps:
    - p1: play Coercion
    - p2: pass
    - offers: [pass, play Trick]
