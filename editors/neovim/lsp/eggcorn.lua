---Tells the server of the buffer's project, so that each project keeps its own word list.
local function add_workspace_folder(client, bufnr)
  local root = vim.fs.root(bufnr, client.config.root_markers)
  if not root then
    return
  end
  local folder = { uri = vim.uri_from_fname(root), name = root }
  client.workspace_folders = client.workspace_folders or {}
  if not vim.iter(client.workspace_folders):any(function(known) return known.uri == folder.uri end) then
    table.insert(client.workspace_folders, folder)
    client:notify('workspace/didChangeWorkspaceFolders', { event = { added = { folder }, removed = {} } })
  end
end

---@type vim.lsp.Config
return {
  cmd = { 'eggcorn', 'serve' },
  filetypes = { 'text', 'markdown', 'mdx', 'quarto', 'rmd', 'tex', 'plaintex', 'rnoweb', 'rst', 'html', 'typst', 'asciidoc', 'org', 'gitcommit' },
  root_markers = { 'eggcorn.toml', '.git' },
  -- A server holds a model in memory, so one serves every project.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  on_attach = add_workspace_folder,
  -- Neovim's default of 150 ms would be most of the wait for a squiggle.
  flags = { debounce_text_changes = 20 },
}
