## The PettingZoo adapter.

no-pettingzoo = tapete.pettingzoo needs PettingZoo. Install Tapete with its extra, as tapete[pettingzoo], or run: pip install pettingzoo
error-unknown-render-mode = There is no render mode “{ $name }”. The nearest is “{ $nearest }” (modes: { $valid }).
error-no-such-action = There is no action { $action }. Actions are whole numbers from 0 to { $last }.
error-masked-action = The action mask forbids action { $action } ({ $name }) now.
error-no-environment = There is no environment for { $game }. These games have one: { $games }.
