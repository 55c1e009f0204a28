- name: it docks with the Falcon and undocks without readying
  p1: {play: [Escape Craft (exhausted), Millennium Falcon = vehicle support, Kit = upgrade (on Escape Craft)]}
  steps:
    - p1: use Escape Craft
    - expect: {Escape Craft: mod upgrade on Millennium Falcon, Kit: in discard}
    - p2: pass
    - p1: use Escape Craft 2
  expect: {Escape Craft: support exhausted not mod}

- name: a second copy put into play forces one out
  source: Rules Reference, clarification of Escape Craft
  p1: {play: [Escape Craft], hand: ["Launch = event cost 0; play: put you.discard into play"], discard: [Spare = 08102]}
  steps:
    - p1: play Launch
    - offers: [pick Escape Craft, pick Spare]

- name: docked, its die is rolled with the Falcon's
  p1: {play: [It = 08102, Millennium Falcon = vehicle support die 1MD 2RD 1Sh 1R 3ID -], pool: [It 2R]}
  steps:
    - p1: use It
    - expect: {p1: {pool: []}}
    - p2: pass
    - p1: activate Millennium Falcon
  expect: {p1: {pool: 2}}

- name: docking again leaves its die in the pool
  p1: {play: [It = 08102, Millennium Falcon = vehicle support die 1MD 2RD 1Sh 1R 3ID -]}
  luck: [It 2R]
  steps:
    - p1: use It
    - p2: pass
    - p1: pass
    - p1: activate Millennium Falcon
    - p2: pass
    - p1: use It
  expect: {p1: {pool: 2}, It: on Millennium Falcon}

- name: a full Falcon sheds an upgrade
  p1: {play: [It = 08102, Millennium Falcon = vehicle support, A = upgrade mod (on Millennium Falcon), B = upgrade mod (on Millennium Falcon), C = upgrade mod (on Millennium Falcon)]}
  steps:
    - p1: use It
    - offers: [pick It, pick A, pick B, pick C]
