- name: it fetches a mod from the deck at full cost, and can then activate
  p1: {hand: [T-16 Skyhopper], resources: 2, play: [Jet = vehicle support], deck: ["Kit = mod upgrade cost 1 die 1RD 2MD 1F 1Sh 1R -; modify vehicle support", "Arm = mod upgrade cost 0; modify droid", Gun = upgrade cost 0]}
  steps:
    - p1: [play T-16 Skyhopper, option 1]
    - offers: [pick Kit, done]
    - p1: pick Kit
    - expect: {next: p1 extra}
    - p1: activate T-16 Skyhopper
  expect: {Kit: on T-16 Skyhopper, p1: {resources: 0, pool: 1}}

- name: or from the discard pile
  p1: {hand: [T-16 Skyhopper], resources: 1, discard: ["Kit = mod upgrade cost 0; modify vehicle support"]}
  steps:
    - p1: [play T-16 Skyhopper, option 2, pick Kit]
  expect: {Kit: on T-16 Skyhopper}

- name: a mod that cannot be paid for stays in the discard pile
  p1: {hand: [T-16 Skyhopper], resources: 1, discard: ["Kit = mod upgrade cost 1; modify vehicle support", "Cheap = mod upgrade cost 0; modify vehicle support"]}
  steps:
    - p1: [play T-16 Skyhopper, option 2]
    - lacks: [pick Kit]
    - p1: pick Cheap
  expect: {Cheap: on T-16 Skyhopper, p1: {discard: [Kit]}}
