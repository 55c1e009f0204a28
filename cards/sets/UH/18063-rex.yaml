- name: red gear takes the battlefield
  p1: {play: [Rex], hand: [Van = support vehicle, Ship = red support vehicle]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Van
    - p2: pass
    - p1: [play Ship, "yes"]
  expect: {battlefield: p1}

- name: only the first of the round
  p1: {play: [Rex], hand: [Gun = red upgrade weapon, Ship = red support vehicle]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play Gun, "no"]
    - p2: pass
    - p1: play Ship
  expect: {battlefield: p2, next: p2}

- name: a new controller's own earlier plays count
  p1: {play: [Rex = 18063, Aide = character], controls: true, battlefield: Hill = battlefield, hand: [Knife = red upgrade weapon cost 0]}
  p2: {play: ["Bribe = support; action: take control of opponent.characters unique"], hand: [Tank = red support vehicle cost 0, Van = red support vehicle cost 0]}
  turn: p2
  steps:
    - p2: play Tank
    - p1: pass
    - p2: use Bribe
    - p1: pass
    - p2: play Van
  expect: {battlefield: p1, next: p1}

- name: a weapon played in the set-up belongs to no round
  setup: true
  p1:
    play: [Rex = 18063, Jannah = 21058]
    aside: [Gun = villain red upgrade weapon]
    deck: [5x Ship = red support vehicle]
  p2: {battlefield: Field = battlefield}
  luck: [Rex 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p2, 2 to Rex, "yes"]
    - expect: {Gun: on Jannah, battlefield: p2, next: p2}
    - p2: pass
    - p1: [play Ship, "yes"]
  expect: {battlefield: p1}

- name: gear of another colour and an opponent's red gear do not use up the first time
  p1: {play: [Rex = 18063], hand: [Gun = yellow upgrade weapon cost 0, Tank = red support vehicle cost 0]}
  p2: {controls: true, battlefield: Mos Eisley Spaceport, hand: [Jet = red support vehicle cost 0]}
  steps:
    - p1: play Gun
    - p2: play Jet
    - p1: [play Tank, yes]
  expect: {battlefield: p1, p1: {claimed: false}}
