-- Uses the set-up in neovim.lua as a person would, in the folder that `cardwright new` made.
local function await(what, holds)
  assert(vim.wait(120000, holds, 20), 'never happened: ' .. what)
end

vim.cmd.edit('duel/cards.yaml')
vim.api.nvim_buf_set_lines(0, -1, -1, false, { '  - {name: 🦉 Owl, cost: 1, types: unit, keywords: Gaurd}' })
await('a finding', function() return #vim.diagnostic.get(0) > 0 end)
local finding = vim.diagnostic.get(0)[1]
io.write(finding.message, '\n')

vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
vim.lsp.buf.code_action({ apply = true })
await('its fix', function() return #vim.diagnostic.get(0) == 0 end)
io.write(vim.api.nvim_get_current_line(), '\n')

vim.lsp.buf.definition()
await('the jump', function() return vim.fn.expand('%:t') ~= 'cards.yaml' end)
io.write(vim.fn.expand('%:t'), ':', vim.api.nvim_get_current_line(), '\n')
