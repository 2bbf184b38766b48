model_list:
  - model_name: scripted
    litellm_params: { model: openai/scripted, api_base: os.environ/OPENAI_URL, api_key: dummy }
  - model_name: scripted-claude
    litellm_params: { model: anthropic/scripted, api_base: os.environ/ANTHROPIC_URL, api_key: dummy }

litellm_settings: { telemetry: false }
general_settings: { master_key: sk-dummy-master-key-for-these-tests }

guardrails:
  - guardrail_name: taintline
    litellm_params:
      guardrail: generic_guardrail_api
      api_base: os.environ/TAINTLINE_URL
      api_key: os.environ/TAINTLINE_KEY
      mode: [pre_call, post_call]
      default_on: true
      forward_messages_as_sent: true
      streaming_buffer_until_moderated: true
      extra_headers: [x-taintline-session]
