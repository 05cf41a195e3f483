---`:checkhealth eggcorn`
local M = {}

local health = vim.health
local DOCTOR_TIMEOUT_MS = 60000

local function check_plugin()
  if vim.lsp.is_enabled('eggcorn') then
    health.ok('Enabled for ' .. table.concat(vim.lsp.config.eggcorn.filetypes, ', '))
  else
    health.warn('Not enabled', "Add vim.lsp.enable('eggcorn') to your init.lua.")
  end
  local client = vim.lsp.get_clients({ name = 'eggcorn' })[1]
  if client then
    health.ok(('The server is checking %d buffer(s)'):format(vim.tbl_count(client.attached_buffers)))
  else
    health.info('The server is not running. It starts with the first buffer of a checked file type.')
  end
end

local function check_server(cmd)
  if vim.fn.executable(cmd[1]) == 0 then
    return health.error(('The command `%s` was not found'):format(cmd[1]), {
      "Run `uv tool install .` in a clone of Eggcorn's repository.",
      'If it is installed, put its folder on $PATH or set `cmd`: :help eggcorn-settings',
    })
  end
  health.ok('Found ' .. vim.fn.exepath(cmd[1]))

  -- Whatever comes before `serve` starts Eggcorn, be it `eggcorn` or `python -m eggcorn`.
  local doctor = vim.list_slice(cmd, 1, math.max(vim.fn.index(cmd, 'serve'), 1))
  table.insert(doctor, 'doctor')
  local result = vim.system(doctor, { text = true }):wait(DOCTOR_TIMEOUT_MS)
  local report = vim.trim(result.stdout .. result.stderr)
  if result.code == 0 then
    health.ok('`eggcorn doctor` found nothing wrong:\n' .. report)
  else
    health.error(('`eggcorn doctor` ended with status %d:\n%s'):format(result.code, report))
  end
end

function M.check()
  health.start('Plug-in')
  if vim.fn.has('nvim-0.11.2') == 0 then
    return health.error('Eggcorn needs Neovim 0.11, and this check needs 0.11.2 or later')
  end
  check_plugin()
  health.start('Server')
  check_server(vim.lsp.config.eggcorn.cmd)
end

return M
