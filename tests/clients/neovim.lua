vim.lsp.config('cardwright', {
  cmd = { 'cardwright', 'lsp' },
  filetypes = { 'yaml', 'json', 'jsonl' },
  root_markers = { '.git', 'rules.yaml' },
})
vim.lsp.enable('cardwright')
